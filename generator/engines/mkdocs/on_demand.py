"""The preview's generated files, each made when a browser first asks for it."""

from mkdocs.structure.files import Files

from generator.engines.mkdocs.site_build import SiteBuild
from generator.pages.outputs import built_path, markdown_path
from generator.pages.plan import SitePlan
from generator.runtime.files import list_files, replacing
from generator.site.inventory import INVENTORY, add_to_inventory
from generator.site.source_tree import PendingFile, write_drafts


class OnDemand:
    def __init__(self, build: SiteBuild, files: Files) -> None:
        """`files` are those that MkDocs' own loop has dealt with in this build."""
        self.folder, self.tree, self.pages, self.plan = build.output.path, build.tree, build.pages, build.site.plan
        copied = (file for file in files if not file.is_documentation_page())
        self._lasting = {
            INVENTORY,
            "404.html",
            *(file.dest_uri for file in copied if file.src_uri not in self.tree.ours),
        }
        self._made: dict[str, bytes] = {}  # The key of each.

    def follow(self, plan: SitePlan) -> None:
        """Drop whatever may differ under a new plan. That includes the owner's pages, which may list papers."""
        self.plan = plan
        if self.pages.sources is not None:
            self.pages.sources = plan.bundle_of.keys() | self.tree.owned
        self._made = {path: key for path, key in self._made.items() if self._is_current(path, key)}
        for address in set(list_files(self.folder)) - self._lasting - set(map(built_path, self._made)):
            (self.folder / address).unlink(missing_ok=True)

    def _is_current(self, path: str, key: bytes) -> bool:
        number = self.plan.bundle_of.get(path)
        is_quick_to_tell = number is not None and self.plan.bundles[number].work == 1
        return is_quick_to_tell and (output := self.plan.output_at(path)) is not None and output.key == key

    def make(self, address: str) -> bool:
        """False if the plan has no such file, or if MkDocs must build it."""
        is_page = address.endswith(".html") and markdown_path(address) in self.plan.bundle_of
        path = markdown_path(address) if is_page else address
        if address.endswith(".md") or path == "index.md" or self.tree.rival_of(path):
            return False
        if not (output := self.plan.output_at(path)):
            return False
        add_to_inventory(self.folder, [address])
        with replacing(self.folder / address) as partial:  # Another request may be reading it.
            write_drafts([PendingFile(output, self.tree.renderer)], self.pages.built, [str(partial)])
        self._made[path] = output.key
        return True
