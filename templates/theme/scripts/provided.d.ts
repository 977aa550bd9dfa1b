/** What the generator writes at the top of the main script. */
declare const PROVIDED: {
  language: string;
  /** What stands between groups of digits, if the language groups them in threes. */
  thousands: string | null;
  /** By dotted key: text, or plural forms with the `language` whose rules choose between them. */
  strings: Record<string, string | Record<string, string>>;
  siteName: string;
  /** The path of the reading list page's own script. */
  listScript: string;
  hasMap?: boolean;
  /** The page of each name in a byline that is a member's. */
  members?: Record<string, string>;
  remoteImages?: boolean;
};
