"""The stylesheets and the script that every page loads."""

from generator.pages.assets import asset_outputs
from generator.pages.outputs import Output
from generator.pages.page_kind import PageKind


class Assets(PageKind):
    def outputs(self) -> list[Output]:
        return asset_outputs(self.text, self.options.remote_images)
