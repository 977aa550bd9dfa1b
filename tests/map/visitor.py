"""A reader at the map, who finds a paper's dot from the promised coordinates."""

from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import expect

from tests.reading.reader import papers_of

PIXEL = """([layer, x, y]) => {
  const canvas = document.querySelectorAll("[data-picture] canvas")[layer], box = canvas.getBoundingClientRect();
  const density = canvas.width / box.width;
  return [...canvas.getContext("2d").getImageData((x - box.left) * density, (y - box.top) * density, 1, 1).data];
}"""
DOTS, MARKS = 1, 2


class Visitor:
    def __init__(self, page, site, url):
        self.page, self.url = page, url
        self.papers = {paper["id"]: paper for paper in papers_of(site)}

    def open(self, query=""):
        self.page.goto(f"{self.url}map.html?{query}")
        self.settle()

    def settle(self):
        expect(self.part("summary")).not_to_be_empty()
        self.places = {point["id"]: point for point in self.page.evaluate("paperIndex.map()")}

    def part(self, name):
        return self.page.locator(f".pi-map [data-{name}]")

    def button(self, name):
        return self.page.get_by_role("button", name=name)

    def parameter(self, name):
        self.page.wait_for_url(lambda url: name in parse_qs(urlsplit(url).query))
        return parse_qs(urlsplit(self.page.url).query)[name][0]

    def view(self):
        """Its centre and its breadth, in the map's own distances."""
        return [int(steps) / 10000 * len(self.places) ** 0.5 for steps in self.parameter("map.view").split("_")]

    def look_at(self, paper_id, breadth=12, query=""):
        self.open()
        place = self.places[paper_id]
        steps = [round(10000 * value / len(self.places) ** 0.5) for value in (place["x"], place["y"], breadth)]
        self.open(f"map.view={'_'.join(map(str, steps))}&{query}")

    def on_screen(self, paper_id):
        (x, y, breadth), box, place = self.view(), self.part("picture").bounding_box(), self.places[paper_id]
        scale = min(box["width"], box["height"]) / breadth
        return (
            box["x"] + box["width"] / 2 + (place["x"] - x) * scale,
            box["y"] + box["height"] / 2 + (place["y"] - y) * scale,
        )

    def expect_pixel(self, layer, paper_id, condition):
        test = f"(at) => {{ const [red, green, blue, opacity] = ({PIXEL})(at); return {condition}; }}"
        self.page.wait_for_function(test, arg=[layer, *self.on_screen(paper_id)])

    def expect_lit(self, count):
        expect(self.part("summary")).to_have_text(f"{count} of {len(self.papers)} papers")

    def drag(self, *corners):
        self.page.mouse.move(*corners[0])
        self.page.mouse.down()
        for corner in corners[1:]:
            self.page.mouse.move(*corner, steps=3)
        self.page.mouse.up()
