"""The shape of site.yaml."""

from pydantic import ValidationInfo, field_validator

from ...problems import Located
from .common import Names, Scalar, Shape, wrong


class SiteFile(Shape):
    """rules_data/site.yaml: the site's title, public address, look and renamed pages."""

    title: Scalar | None = None
    tagline: Scalar | None = None
    url: Scalar | None = None
    language: Scalar | None = None
    logo: Scalar | None = None
    css: Scalar | None = None
    fonts: Names = []
    games: Names = []
    redirects: dict[Scalar, Scalar] = {}

    @field_validator("title")
    @classmethod
    def _check_title(cls, title: Located | None, info: ValidationInfo) -> Located | None:
        """Returns the title, and refuses an empty one: no id stands in for it, and it names the app."""
        if title is not None and not title.strip():
            raise wrong("this is empty. Write the site's name, in quotes if it starts with #.")
        return title
