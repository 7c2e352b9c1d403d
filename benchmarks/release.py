"""A return visit and a move beside the last release, in about four minutes.

    python -m benchmarks.release

A return visit's time differs from one browser profile to the next, so it is taken in several.
"""

import tempfile

from benchmarks.in_page import visiting_a_fresh_build
from benchmarks.move import compare_moves
from benchmarks.startup import install, report, time_returns
from tests.browser.harness import StaticHost, chromium_options
from tests.browser.released import RELEASE, released_site

PROFILES = 4
VISITS_IN_A_PROFILE = 5
PACE_MS = 80


def main() -> None:
    with visiting_a_fresh_build() as visitor, StaticHost(released_site()) as released:
        urls = {"ours": f"{visitor.url}#play=classic-4", RELEASE: f"{released.url}#play=classic-4"}
        times: dict[str, list[float]] = {name: [] for name in urls}
        chromium = visitor.context().browser.browser_type
        for _ in range(PROFILES):
            urls = dict(reversed(urls.items()))
            with (
                tempfile.TemporaryDirectory() as profile,
                chromium.launch_persistent_context(profile, **chromium_options()) as context,
            ):
                for name, url in urls.items():
                    install(context, name, url)
                for name, more in time_returns(context, urls, 1, VISITS_IN_A_PROFILE)["playable"].items():
                    times[name] += more
        print(f"Return visit in a new tab, median of {PROFILES * VISITS_IN_A_PROFILE}")
        report("playable", times, "ms")
        compare_moves(visitor, released.url, None, [PACE_MS])


if __name__ == "__main__":
    main()
