"""What the tags of each line-based format mean, as headings that `headings.toml` knows."""

WEB_OF_SCIENCE = {
    "TI": "title", "AB": "abstract", "AF": "author full names", "AU": "authors", "CA": "creators", "SO": "source title",
    "CT": "conference title", "PY": "year", "EA": "date", "DT": "document type", "PT": "type", "DE": "author keywords",
    "ID": "keywords plus", "DI": "doi", "PM": "pmid", "VL": "volume", "IS": "issue", "BP": "start page",
    "EP": "end page", "PU": "publisher", "UT": "key", "BE": "editors", "PD": "month",
}  # fmt: skip
RIS = {
    "TI": "title", "T1": "primary title", "CT": "item title", "AB": "abstract", "N2": "abstract note", "AU": "authors",
    "A1": "author", "T2": "venue", "JF": "journal", "BT": "booktitle", "JO": "source title", "JA": "journal name",
    "J2": "journal title", "J1": "publication", "C3": "conference name", "PY": "year", "Y1": "publication date",
    "DA": "date", "TY": "type", "KW": "keywords", "DO": "doi", "DI": "item doi", "UR": "url", "L1": "pdf", "L2": "link",
    "LK": "html", "VL": "volume", "IS": "issue", "SP": "start page", "EP": "end page", "PB": "publisher", "ID": "key",
    "ED": "editors", "A2": "editor",
}  # fmt: skip
MEDLINE = {
    "TI": "title", "BTI": "booktitle", "AB": "abstract", "FAU": "author full names", "AU": "authors", "CN": "creators",
    "JT": "journal", "TA": "source title", "DP": "date", "PT": "type", "OT": "keywords", "MH": "mesh terms",
    "PMID": "pmid", "VI": "volume", "IP": "issue", "PG": "pages", "PB": "publisher", "FED": "editors", "ED": "editor",
}  # fmt: skip
ENDNOTE = {
    "T": "title", "X": "abstract", "A": "authors", "J": "journal", "B": "booktitle", "D": "year", "8": "date",
    "0": "type", "K": "keywords", "R": "doi", "U": "url", "V": "volume", "N": "issue", "P": "pages", "I": "publisher",
    "F": "key", "E": "editors",
}  # fmt: skip
REFWORKS = {
    "RT": "type", "T1": "title", "AB": "abstract", "A1": "authors", "A2": "editors", "JF": "venue", "T2": "conference",
    "JO": "source title", "YR": "year", "FD": "date", "K1": "keywords", "DO": "doi", "UL": "url", "LK": "link",
    "VO": "volume", "vo": "vol", "IS": "issue", "SP": "start page", "OP": "end page", "PB": "publisher", "PMID": "pmid",
}  # fmt: skip
# Every tag is listed, since a wrapped line of an abstract may start with "AI " or "VR ". CNKI writes "vo".
REFWORKS_TAG = (
    r"A[1-6BDNV]|C[DLNR]|D[BOS]|ED|FD|I[DPS]|J[FO]|K1|L[AKL]|NO|O[LPT]|P[BP]|PMC?ID|R[DT]|S[FLNPRT]|T[1-3]|U\d\d?|UL"
    r"|VO|vo|W[PTV]|YR"
)
