"""What the tags of each line-based format mean, as headings that `headings.toml` knows."""

WEB_OF_SCIENCE = {
    "TI": "title", "AB": "abstract", "AF": "author full names", "AU": "authors", "CA": "creators", "SO": "source title",
    "CT": "conference title", "PY": "year", "EA": "date", "DT": "document type", "PT": "type", "DE": "author keywords",
    "ID": "keywords plus", "DI": "doi", "PM": "pmid", "VL": "volume", "IS": "issue", "BP": "start page",
    "EP": "end page", "PU": "publisher", "UT": "key",
}  # fmt: skip
RIS = {
    "TI": "title", "T1": "primary title", "CT": "item title", "AB": "abstract", "N2": "abstract note", "AU": "authors",
    "A1": "author", "T2": "venue", "JF": "journal", "BT": "booktitle", "JO": "source title", "JA": "journal name",
    "J2": "journal title", "J1": "publication", "C3": "conference name", "PY": "year", "Y1": "publication date",
    "DA": "date", "TY": "type", "KW": "keywords", "DO": "doi", "DI": "item doi", "UR": "url", "L1": "pdf", "L2": "link",
    "LK": "html", "VL": "volume", "IS": "issue", "SP": "start page", "EP": "end page", "PB": "publisher", "ID": "key",
}  # fmt: skip
MEDLINE = {
    "TI": "title", "BTI": "booktitle", "AB": "abstract", "FAU": "author full names", "AU": "authors", "CN": "creators",
    "JT": "journal", "TA": "source title", "DP": "date", "PT": "type", "OT": "keywords", "MH": "mesh terms",
    "PMID": "pmid", "VI": "volume", "IP": "issue", "PG": "pages", "PB": "publisher",
}  # fmt: skip
ENDNOTE = {
    "T": "title", "X": "abstract", "A": "authors", "J": "journal", "B": "booktitle", "D": "year", "8": "date",
    "0": "type", "K": "keywords", "R": "doi", "U": "url", "V": "volume", "N": "issue", "P": "pages", "I": "publisher",
    "F": "key",
}  # fmt: skip
