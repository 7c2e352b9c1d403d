"""`twenty48 serve` and `twenty48 build`."""

from argparse import Namespace
from pathlib import Path

from twenty48.i18n.text import OWN_NAME
from twenty48_web.build.options import OWN_ICON, SiteOptions
from twenty48_web.build.serve import serve as serve_site
from twenty48_web.build.site import build_site


def serve(options: Namespace) -> None:
    serve_site(options.host, options.port, _site_options(options))


def build(options: Namespace) -> None:
    build_site(Path(options.out), _site_options(options))


def _site_options(options: Namespace) -> SiteOptions:
    # A workflow passes an empty string for a variable that is not set.
    return SiteOptions(
        contact_url=options.contact_url or None,
        source_url=options.source_url or None,
        ad_client=options.ad_client or None,
        privacy_url=options.privacy_url or None,
        site_url=options.site_url or None,
        name=(options.name or "").strip() or OWN_NAME,
        icon=Path(options.icon or OWN_ICON),
    )
