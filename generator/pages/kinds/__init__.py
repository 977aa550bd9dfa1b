"""Every kind of page. Their order is that of the header, and of the figures on the home page."""

from generator.pages.kinds.all_papers import AllPapersKind
from generator.pages.kinds.categories import CategoriesKind
from generator.pages.kinds.code import CodeKind
from generator.pages.kinds.conference.programme import ProgrammeKind
from generator.pages.kinds.conference.sessions import SessionsKind
from generator.pages.kinds.conference.talks import TalksKind
from generator.pages.kinds.downloads import DownloadsKind, EmbedsKind
from generator.pages.kinds.files import FilesKind
from generator.pages.kinds.growth import GrowthKind
from generator.pages.kinds.highlights import HighlightsKind
from generator.pages.kinds.home import AllPagesKind, HomeKind
from generator.pages.kinds.map import MapKind
from generator.pages.kinds.new_papers import NewPapersKind
from generator.pages.kinds.papers import PapersKind
from generator.pages.kinds.people import AuthorsKind, PeopleKind
from generator.pages.kinds.reading_list import ReadingListKind
from generator.pages.kinds.search import SearchKind
from generator.pages.kinds.topics import TopicsKind
from generator.pages.kinds.venues import VenuesKind
from generator.pages.page_kind import PageKind

KINDS: tuple[type[PageKind], ...] = (
    HomeKind,
    PapersKind,
    ProgrammeKind,
    TalksKind,
    AllPapersKind,
    CategoriesKind,
    NewPapersKind,
    PeopleKind,
    SearchKind,
    SessionsKind,
    MapKind,
    VenuesKind,
    TopicsKind,
    GrowthKind,
    HighlightsKind,
    AuthorsKind,
    CodeKind,
    ReadingListKind,
    DownloadsKind,
    EmbedsKind,
    FilesKind,
    AllPagesKind,
)
