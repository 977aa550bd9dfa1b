"""Every kind of page. Their order is that of the header, and of the figures and sections of the home page."""

from generator.pages.kinds.all_pages import AllPages
from generator.pages.kinds.all_papers import AllPapers
from generator.pages.kinds.authors import Authors
from generator.pages.kinds.categories import Categories
from generator.pages.kinds.code import Code
from generator.pages.kinds.downloads import Downloads
from generator.pages.kinds.files import Files
from generator.pages.kinds.highlights import Highlights
from generator.pages.kinds.home import Home
from generator.pages.kinds.map import Map
from generator.pages.kinds.new_papers import NewPapers
from generator.pages.kinds.papers import Papers
from generator.pages.kinds.people import People
from generator.pages.kinds.programme import Programme
from generator.pages.kinds.reading_list import ReadingList
from generator.pages.kinds.search import Search
from generator.pages.kinds.sessions import Sessions
from generator.pages.kinds.talks import Talks
from generator.pages.kinds.topics import Topics
from generator.pages.kinds.venues import Venues
from generator.pages.page_kind import PageKind

KINDS: tuple[type[PageKind], ...] = (
    Home,
    Papers,
    Programme,
    Talks,
    Categories,
    AllPapers,
    NewPapers,
    People,
    Search,
    Sessions,
    Venues,
    Topics,
    Highlights,
    Map,
    Authors,
    Code,
    ReadingList,
    Downloads,
    Files,
    AllPages,
)
