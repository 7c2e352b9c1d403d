"""The part of the review that is folded away: a walk through all the moves."""

from twenty48.coach.review import Review
from twenty48.rules.timeline import Timeline
from twenty48_web.views.review import MoveModel

_MOST_MARKED_SLIPS = 12


class EveryMove:
    def __init__(self, timeline: Timeline, review: Review) -> None:
        self.is_open = review.moment is None
        self._timeline = timeline
        self._review = review
        self._moves = timeline.recording.moves
        self._number = review.moment.number if review.moment else len(self._moves)
        self._marked = tuple(slip.number for slip in review.worst_slips(_MOST_MARKED_SLIPS))

    @property
    def model(self) -> MoveModel | None:
        """None while it is folded."""
        if not (self.is_open and self._moves):
            return None
        before = self._number - 1
        slip = next((slip for slip in self._review.slips if slip.number == self._number), None)
        return MoveModel(
            self._timeline.at(before),
            self._moves[before],
            self._review.best_moves[before],
            slip,
            len(self._moves),
            self._marked,
        )

    def fold(self) -> None:
        self.is_open = not self.is_open

    def seek(self, number: int) -> None:
        self._number = max(1, min(number, len(self._moves)))

    def step(self, moves: int) -> None:
        self.seek(self._number + moves)

    def seek_next_slip(self) -> None:
        """After the last marked slip comes the first again."""
        self.seek(next((number for number in self._marked if number > self._number), self._marked[0]))
