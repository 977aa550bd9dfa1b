/** What the generator writes at the top of the main script. */
declare const PROVIDED: {
  language: string;
  /** What stands between groups of digits, if the language groups them in threes. */
  thousands: string | null;
  /** For each month, how a day of it and how the month itself are written, with {day} and {year} to fill in. */
  dates: { days: string[]; months: string[]; padsDay: boolean };
  /** By dotted key: text, or plural forms with the `language` whose rules choose between them. */
  strings: Record<string, string | Record<string, string>>;
  siteName: string;
  /** The path of the reading list page's own script. */
  listScript: string;
  /** With a `citation_style`: what stands before an entry, with {} for its number, and whether entries are sorted. */
  referenceStyle?: { label: string; sorts: boolean };
  hasMap?: boolean;
  /** The page of each name in a byline that is a member's. */
  members?: Record<string, string>;
  remoteImages?: boolean;
  /** Whether some row shows a picture. */
  hasPictures?: boolean;
  /** From generator/pages/script_tables.py. Fields have their Python names here, such as book_series. */
  tables: {
    words: {
      foldedLetters: Record<string, string>;
      greekLetters: Record<string, string>;
      /** The ranges of the scripts that have no spaces, as the inside of a character class. */
      unspaced: string;
      nameSuffixes: string[];
      /** A pattern for a British spelling, and its American replacement. */
      spellingRules: [string, string][];
    };
    rows: {
      authorsShown: number;
      tagsShown: number;
      linksShown: number;
      linkOrder: string[];
      /** The name of each site that a link to the paper is called after, by its host. */
      paperSites: Record<string, string>;
      notableStatuses: string[];
      placedFields: string[];
      nesting: string;
    };
    citations: {
      workTypes: Record<string, { outlet: string; bibtex: string; ris: string }>;
      /** The fields that can name where a work appeared, each with its name in BibTeX. */
      outlets: [string, string][];
      details: [string, string][];
      thesisTypes: Record<string, string>;
      linkFields: Record<string, string>;
      derivedTitle: string;
      noAuthors: string;
    };
    bibtex: {
      months: string[];
      /** The built-in fields that are not added to an entry under their own names. */
      notExtra: string[];
      renamedFields: Record<string, string>;
      labelledKinds: Record<string, string>;
    };
    tex: Record<"spellings" | "styleCommands" | "accentCommands" | "letterCommands", Record<string, string>>;
    csv: { firstColumns: string[]; lastColumns: string[]; reservedHeadings: string[] };
  };
};

/** What the generator hands to the script of an embed. */
declare const EMBED: { html: string; styles: string };
