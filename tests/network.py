"""Slow and failing requests, for the browser tests."""

ANSWERS = {
    "served": lambda route: route.continue_(),
    "dropped": lambda route: route.abort(),
    "missing": lambda route: route.fulfill(status=404),
    "empty": lambda route: route.fulfill(body="", content_type="text/javascript"),
    "damaged": lambda route: route.fulfill(body='document.currentScript.data="AAAA"', content_type="text/javascript"),
}
HELD = "held"


class Requests:
    """Answers a page's requests for some files in one of the ways in ANSWERS, or holds them.

    Make it before the page opens. A route that is added to an open page can miss the next few requests.
    """

    def __init__(self, page, pattern, answer="served"):
        assert page.url == "about:blank"
        self.pattern = pattern
        self.answer = answer
        self.held = []
        page.route(pattern, self._receive)

    def switch_to(self, answer):
        """Change the answer, for the requests that are held as well as for later ones."""
        self.answer = answer
        waiting, self.held = self.held, []
        for route in waiting:
            self._receive(route)

    def _receive(self, route):
        if self.answer == HELD:
            self.held.append(route)
        else:
            ANSWERS[self.answer](route)
