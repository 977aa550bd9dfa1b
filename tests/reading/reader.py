"""A reader at one site, in one tab."""

import json

from playwright.sync_api import expect

from tests.reading.papers import PAGE_SIZE, plain_papers


def build(make_site, records=None, root=None):
    return make_site(plain_papers() if records is None else records, root=root, options={"page_size": PAGE_SIZE})


def catalog_file(site, extension):
    (file,) = site.rglob(f"*.{extension}")
    return file


def papers_of(site):
    return [json.loads(line) for line in catalog_file(site, "jsonl").read_text("utf-8").splitlines()]


class Reader:
    def __init__(self, page, site, url):
        self.page, self.site, self.url = page, site, url
        self.papers = papers_of(site)
        self.ids = [paper["id"] for paper in self.papers]

    def new_tab(self):
        return Reader(self.page.context.new_page(), self.site, self.url)

    def open(self, path):
        self.page.goto(self.url + path)

    def open_paper(self, paper_id):
        self.open(f"papers/{paper_id}.html")

    def open_listing(self):
        """The first of a venue's three pages."""
        self.open(min(self.site.glob("venues/**/mockconf*2024.html")).relative_to(self.site).as_posix())

    def open_list(self):
        self.open("reading-list.html")
        self.page.wait_for_function("!document.querySelector('[data-part=summary]').textContent.includes('Loading')")

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def tool(self, name):
        return self.page.locator(f".pi-tools [data-{name}]")

    def row(self, paper_id, within=""):
        return self.page.locator(f'{within} .pi-row[data-paper-id="{paper_id}"]')

    def row_ids(self, within=""):
        return self.page.locator(f"{within} .pi-row").evaluate_all("rows => rows.map(row => row.dataset.paperId)")

    def expect_cursor(self, paper_id):
        expect(self.row(paper_id).locator("h3 a")).to_be_focused()

    def expect_listed(self, ids):
        expect(self.page.locator(".pi-groups .pi-row")).to_have_count(len(ids))
        assert sorted(self.row_ids(".pi-groups")) == sorted(ids)

    def key_of(self, paper_id):
        """Stored lists must stay readable, so the tests spell the key out."""
        return self.page.evaluate(
            "([url, id]) => `paperindex ${new URL(url).pathname} paper:${id}`", [self.url, paper_id]
        )

    def stored(self, paper_id):
        return self.page.evaluate("key => localStorage.getItem(key)", self.key_of(paper_id))

    def storage(self):
        return self.page.evaluate("({...localStorage})")

    def store(self, entries):
        """Put in what an earlier visit stored. A string is stored as it is."""
        texts = {
            self.key_of(paper_id): entry if isinstance(entry, str) else json.dumps({"version": 1} | entry)
            for paper_id, entry in entries.items()
        }
        self.page.evaluate("texts => Object.entries(texts).forEach(pair => localStorage.setItem(...pair))", texts)

    def have(self, entries):
        self.open("reading-list.html")
        self.store(entries)
        self.open_list()

    def have_stars(self, ids):
        self.have({paper_id: {"starred": True} for paper_id in ids})

    def download(self, name):
        with self.page.expect_download() as started:
            self.button(name).click()
        self.file_name = started.value.suggested_filename
        return started.value.path().read_bytes().decode()

    def export(self, format_name):
        if not self.page.locator(".pi-export[open]").count():
            self.page.locator(".pi-export summary").click()
        return self.download(format_name)

    def backup(self, name="Back up"):
        return {paper.pop("id"): paper for paper in json.loads(self.download(name))["papers"]}

    def choose_backup(self, text):
        with self.page.expect_file_chooser() as chooser:
            self.button("Restore").click()
        chooser.value.set_files({"name": "backup.json", "mimeType": "application/json", "buffer": text.encode()})

    def restore(self, text):
        self.choose_backup(text)
        self.button("Add to my list").click()
        return self.page.locator(".pi-restored")

    def fill_storage(self, room=0):
        self.page.evaluate(
            """room => {
                localStorage.setItem("room", "x".repeat(room));
                for (let size = 1 << 22, n = 0; size; ) {
                    try { localStorage.setItem(`filler${n++}`, "x".repeat(size)); } catch { size >>= 1; }
                }
                localStorage.setItem("room", "");
            }""",
            room,
        )


def expect_pressed(control, pressed=True):
    expect(control).to_have_attribute("aria-pressed", str(pressed).lower())
