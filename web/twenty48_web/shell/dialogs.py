"""The stack of open dialogs. Only the top one shows, in the page's one `<dialog>`."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from twenty48_web.browser.overlays import Dialog
from twenty48_web.components.controls import dialog_area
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
    """Selectors for the control that had the focus, which may be drawn anew before it gets it back."""
    zip: View | None = None


class Dialogs:
    def __init__(self, dialog: Dialog, router: Router) -> None:
        self.text_entered, self.select_text = dialog.text_entered, dialog.select_text
        self.reveal = dialog.reveal
        self._dialog = dialog
        self._router = router
        self._stack: list[_OpenDialog] = []
        dialog.listen(self.close)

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
        opener = self._stack.pop().opener if self.top == name else self._dialog.in_front.focus_selectors()
        self._stack.append(_OpenDialog(name, content, answers or {}, on_close, opener))
        self._show()

    def update(self, content: View) -> None:
        self._stack[-1] = self._stack[-1]._replace(content=content)
        self.redraw()

    def set_zip(self, figure: View | None) -> None:
        """Zip is inside the `<dialog>`, because a modal makes everything outside it inert."""
        if self._stack:
            self._stack[-1] = self._stack[-1]._replace(zip=figure)
            self.redraw()

    def redraw(self) -> None:
        if self._stack:
            self._dialog.update(self._tree())

    def close(self) -> None:
        self._close(self._stack[-1:])

    def close_all(self) -> None:
        self._close(self._stack[:])

    def _close(self, closing: list[_OpenDialog]) -> None:
        if closing:
            del self._stack[-len(closing) :]
            self._show()
            self._dialog.in_front.refocus(closing[0].opener)
        for dialog in reversed(closing):
            if dialog.on_close:
                dialog.on_close()

    def _show(self) -> None:
        if self._stack:
            self._dialog.show(self._tree())
        else:
            self._dialog.hide()
        self._router.set_dialog(bool(self._stack))

    def _tree(self) -> Tree:
        top = self._stack[-1]
        beside = h("div", top.zip.tree() if top.zip else None, id="dialog-visitor")
        return h("div", dialog_area(top.content.tree()), beside)
