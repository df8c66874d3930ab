"""Draws a `Form` as a dialog. A control is made anew only if more than its value has changed."""

from functools import partial
from typing import assert_never

from js import HTMLElement
from pyscript import document
from pyscript.ffi import to_js

from game.screens import forms
from game.screens.forms import Form, Item
from game.ui.drawings.views import VIEWS
from game.ui.kit import controls
from game.ui.kit.controls import Control
from game.ui.kit.dialog import Dialog, dialog_changes
from game.ui.kit.dom import Live, el
from game.ui.kit.question import QuestionView

# A control shows a change of these fields by itself.
_CHANGEABLE = {"value", "change", "entered", "placeholder", "text", "items", "summary"}
_CHANGEABLE |= {"disabled", "current"}


class FormDialog(Dialog):
    """An open dialog that follows its form."""

    def __init__(self, form: Form) -> None:
        super().__init__(form.title(), f"form {form.style}")
        self._form, self._page = form, form.page
        self._items: dict[str, Item] = {}
        self._drawn: dict[str, tuple[object, Control]] = {}
        self._children: dict[str, list[HTMLElement]] = {}
        self._status, self._buttons = Live(el("p.status", role="status")), el("div.buttons")
        self._question = QuestionView(form.change)
        self.footer.append(self._status.node, self._buttons)
        form.changes.listen(self._draw)
        self.closed.listen(self._closed)
        self._draw()
        self.open()
        self._focus(form.focus)

    def layers(self) -> int:
        return 1 + self._form.pages_behind()

    def back(self) -> None:
        self._form.change(self._form.back)

    def _closed(self) -> None:
        self._form.changes.forget(self._draw)
        self._question.draw(None)
        if not self._form.closed:
            self._form.close()

    def _draw(self) -> None:
        form, focused = self._form, document.activeElement
        if form.closed:
            self.close()
            return
        holder, footer = focused.closest("[data-item]"), form.footer()
        self.retitle(form.title())
        self._fill("body", self.body, form.body())
        self._fill("footer", self._buttons, footer)
        self.footer.classList.toggle("bare", not (footer or form.status))
        self._status.text(form.status)
        self._status.set("class", "status problem" if form.problem else "status")
        if form.page != self._page:
            self._page, self.body.scrollTop = form.page, 0
            self.body.focus()
            dialog_changes.announce()
        elif holder and not focused.isConnected and not self.node.querySelector(":focus"):
            self._focus(holder.dataset.item)
        self._question.draw(form.question)

    def _focus(self, key: str) -> None:
        if key in self._drawn and (node := self._drawn[key][1].node).isConnected:
            checked = node.querySelector(":checked:not(option)")
            (checked or node.querySelector("input, select, textarea") or node).focus()
        else:
            self.body.focus()

    def _fill(self, key: str, parent: HTMLElement, items: list[Item]) -> None:
        """Nodes that stay are never moved, since that would take the focus from them."""
        old, new = self._children.get(key, []), list(map(self._node, items))
        self._children[key] = new
        for node in old:
            if not any(node is other for other in new):
                node.remove()
        for place, node in enumerate(new):
            if not any(node is other for other in old):
                (new[place - 1].after if place else parent.prepend)(node)

    def _node(self, item: Item) -> HTMLElement:
        shape = [value for name, value in item._asdict().items() if name not in _CHANGEABLE]
        self._items[item.key] = item
        if item.key not in self._drawn or self._drawn[item.key][0] != shape:
            self._children.pop(item.key, None)
            self._drawn[item.key] = shape, self._made(item)
            self._drawn[item.key][1].node.dataset.item = item.key
        control = self._drawn[item.key][1]
        control.update(item)
        return control.node

    def _changed(self, key: str, *value: object) -> None:
        if change := getattr(self._items[key], "change", None):
            self._form.change(change, *value)

    def _made(self, item: Item) -> Control:
        changed = partial(self._changed, item.key)
        match item:
            case forms.Note():
                return controls.note(item)
            case forms.Figures():
                return controls.figures(item)
            case forms.Button():
                return controls.button(self, item, changed)
            case forms.FileButton():
                return controls.file_button(self, item, changed)
            case forms.Toggle():
                return controls.toggle(self, item, changed)
            case forms.Entry():
                return controls.entry(self, item, changed, self._focus)
            case forms.Pick():
                return (controls.cards if item.style else controls.drop_down)(self, item, changed)
            case forms.Drawing():
                return controls.drawing(self, changed, VIEWS[item.view])
            case forms.Group():
                return self._group(item)
            case _:
                assert_never(item)

    def _group(self, item: forms.Group) -> Control:
        inside = el("div", class_=item.style, data_seat=item.seat, lang=item.language)
        if not item.label:
            return Control(inside, lambda now: self._fill(item.key, inside, now.items))
        note = Live(el("small"))
        summary = el("summary", el("span", item.label), " ", note.node)
        fold = el("details", summary, inside)

        def toggled(_: object) -> None:
            self._draw()
            if fold.open:  # or it might open out of sight, under the footer
                fold.scrollIntoView(to_js({"block": "nearest"}))

        def update(now: forms.Group) -> None:
            note.text(now.summary)
            if fold.open:  # what is folded away is not made until it is wanted
                self._fill(item.key, inside, now.items)

        self.on(fold, "toggle", toggled)
        return Control(fold, update)
