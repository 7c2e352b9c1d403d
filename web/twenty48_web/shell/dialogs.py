"""The stack of dialogs that take turns in the one dialog."""

import asyncio
from collections.abc import Callable, Mapping
from typing import NamedTuple

from twenty48_web.browser.dialog import Dialog
from twenty48_web.markup.actions import Action
from twenty48_web.markup.tree import Tree, View, h
from twenty48_web.shell.router import Router

Answers = Mapping[Action, Callable[[], object]]
"""What a dialog's own buttons do. They belong to that dialog alone, so none can act on another's question."""


class _OpenDialog(NamedTuple):
    name: str
    content: View
    answers: Answers
    on_close: Callable[[], None] | None
    opener: list[str]
    """Selectors, since the control that had the focus may be drawn again before it gets it back."""
    visitor: View | None = None


class Dialogs:
    def __init__(self, dialog: Dialog, address: Router) -> None:
        self.turns = 0
        """How often the dialog in front has changed."""
        self._dialog = dialog
        self._address = address
        self._stack: list[_OpenDialog] = []
        dialog.on_dismiss = address.on_back_from_dialog = self.close

    @property
    def top(self) -> str | None:
        """The name of the dialog on show."""
        return self._stack[-1].name if self._stack else None

    @property
    def answers(self) -> Answers:
        return self._stack[-1].answers if self._stack else {}

    def open(
        self,
        name: str,
        content: View,
        answers: Answers | None = None,
        on_close: Callable[[], None] | None = None,
    ) -> None:
        """Opens over any other dialog, which returns when this one closes. It replaces one of its name."""
        opener = self._stack.pop().opener if self.top == name else self._dialog.focus_selectors()
        self._stack.append(_OpenDialog(name, content, answers or {}, on_close, opener))
        self._show()

    def update(self, content: View) -> None:
        self._stack[-1] = self._stack[-1]._replace(content=content)
        self.redraw()

    def set_visitor(self, visitor: View | None) -> None:
        """Someone who stands beside a dialog has to be in the dialog, or could not be tapped."""
        if self._stack:
            self._stack[-1] = self._stack[-1]._replace(visitor=visitor)
            self.redraw()

    def redraw(self) -> None:
        if self._stack:
            self._dialog.update(self._tree())

    def reveal(self, selector: str) -> None:
        """Scrolls a control to the top of the dialog, and gives it the focus."""
        self._dialog.reveal(selector)

    def text_entered(self) -> str:
        return self._dialog.text_entered()

    def select_text(self) -> None:
        self._dialog.select_text()

    def close(self) -> None:
        self._close(self._stack[-1:])

    def close_all(self) -> None:
        self._close(self._stack[:])

    def _close(self, closing: list[_OpenDialog]) -> None:
        if closing:
            del self._stack[-len(closing) :]
            self._show()
            self._dialog.refocus(closing[0].opener)
        for box in reversed(closing):
            if box.on_close:
                box.on_close()

    def _show(self) -> None:
        self.turns += 1
        if self._stack:
            self._dialog.show(self._tree())
        else:
            self._dialog.hide()
        self._address.set_dialog_entry(bool(self._stack))
        asyncio.get_event_loop().call_soon(self._address.settle)

    def _tree(self) -> Tree:
        box = self._stack[-1]
        visitor = box.visitor.tree() if box.visitor else None
        return h("div", h("div.dialog-area", box.content.tree()), h("div", visitor, id="dialog-visitor"))
