from pathlib import Path

import pytest

from twenty48_web.build.cache import KEPT_PER_STEP, cached


@pytest.fixture(autouse=True)
def own_cache(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setenv("TWENTY48_CACHE", str(tmp_path / "cache"))


def test_a_step_runs_again_only_when_an_input_changes(tmp_path: Path) -> None:
    source = tmp_path / "source"
    runs: list[Path] = []
    for text in ("one", "one", "two", "one"):
        source.write_text(text)
        cached("step", [source], runs.append)
    assert len(runs) == 2


def test_a_failed_step_leaves_nothing_behind(tmp_path: Path) -> None:
    def fail_halfway(folder: Path) -> None:
        (folder / "half").touch()
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        cached("step", ["input"], fail_halfway)
    assert list((tmp_path / "cache" / "step").iterdir()) == []


def test_of_two_simultaneous_builds_the_first_to_finish_is_kept() -> None:
    def overtaken(folder: Path) -> None:
        cached("step", ["input"], lambda other: (other / "quick").touch())
        (folder / "slow").touch()

    assert [path.name for path in cached("step", ["input"], overtaken).iterdir()] == ["quick"]


def test_the_cache_does_not_grow_for_ever(tmp_path: Path) -> None:
    for edit in range(KEPT_PER_STEP + 3):
        cached("step", [str(edit)], lambda folder: None)
    assert len(list((tmp_path / "cache" / "step").iterdir())) == KEPT_PER_STEP
