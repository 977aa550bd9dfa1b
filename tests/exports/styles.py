"""Small CSL styles, and an invented lab's bibliography to set in them."""

from tests.support import write_config

NAMES = '<name name-as-sort-order="all" initialize-with=". " and="symbol" et-al-min="9" et-al-use-first="1"/>'
BY_AUTHOR = '<sort><key variable="author"/></sort>'
NUMBER = '<text variable="citation-number" prefix="[" suffix="] "/>'
BIBLIOGRAPHY = r"""
@article{dusk, title={Counting \emph{Tyto alba} at Dusk}, author={Lee, Ann and Lee, Adam}, year=2021,
  journal={Owl Letters}, doi={10.5555/dusk}}
@inproceedings{moths, title={Moths in $\alpha^2$ Steps}, author={van Dam, Bo-Ra and others}, year=2021,
  booktitle={Lamp Meeting}, pdf={moths.pdf}}
@book{owls, title={Owls}, author={Roe, Cy}, year=2019, publisher={Fen Press}}
@article{bats, title={Bats under Bridges}, author={Ash, Di and Lee, Ann}, year={in press}, journal={Bat Letters}}
@article{voles, title={Voles Can Fly}, author={Poe, Ed}, year=2018, journal={Vole News}, note={Retracted}}
"""


def style(names=NAMES, order=BY_AUTHOR, start=""):
    return f"""<style xmlns="http://purl.org/net/xbiblio/csl" class="in-text" version="1.0">
<info><title>Invented</title><id>invented</id></info>
<citation disambiguate-add-year-suffix="true"><layout><names variable="author"/>
<date variable="issued"><date-part name="year"/></date></layout></citation>
<bibliography>{order}<layout suffix=".">{start}<group delimiter=" / ">
<names variable="author">{names}</names><date variable="issued"><date-part name="year"/></date>
<text variable="title"/><text variable="container-title" font-style="italic"/>
<text variable="DOI" prefix="https://doi.org/"/></group></layout></bibliography></style>"""


def write_lab(root, bibliography=BIBLIOGRAPHY, csl=None, settings=None, **options):
    (root / "lab.bib").write_text(bibliography, "utf-8")
    (root / "owl.csl").write_text(csl or style(), "utf-8")
    (root / "people.yml").write_text("version: 1\npeople:\n  Ann Lee: {}\n  Bo-Ra van Dam: {}\n")
    (root / "pdf").mkdir(exist_ok=True)
    (root / "pdf/moths.pdf").write_text("moths")
    usual = {"sources": [{"path": "lab.bib", "files": ["pdf"]}], "people": "people.yml", "citation_style": "owl.csl"}
    write_config(root, usual | options, **(settings or {}))
    return root
