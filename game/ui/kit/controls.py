"""Makes the element for each kind of item in a form."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from js import Event, HTMLElement, KeyboardEvent

from game.screens import forms
from game.ui.kit import files
from game.ui.kit.dialog import Dialog
from game.ui.kit.dom import Live, el, icon
from game.ui.kit.words import TextView, text_nodes


class Control(NamedTuple):
    """An item's element, and what brings it up to date with a later item of the same key."""

    node: HTMLElement
    update: Callable[[Any], object] = lambda _: None


def note(item: forms.Note) -> Control:
    """Text. The style ``title`` makes it a heading."""
    own = {"translate": "no", "dir": "auto"} if item.style == "words" else {}
    text = TextView(el("h3" if item.style == "title" else "p", class_=item.style, **own))
    return Control(text.node, lambda now: text.draw(now.text))


def figures(item: forms.Figures) -> Control:
    """A table whose rows and columns have headings."""
    top = el("thead", el("tr", *[el("th", text, scope="col") for text in item.headings]))
    rows = [
        el("tr", el("th", el("bdi", str(label)), scope="row"), *[el("td", str(n)) for n in values])
        for label, *values in item.rows
    ]
    return Control(el("table.figures", top, el("tbody", *rows)))


def button(dialog: Dialog, item: forms.Button, changed: Callable[[], None]) -> Control:
    """A button. A tile shows its icon above its label; any other shows the icon alone."""
    alone = item.icon and item.style != "tile"
    face = icon(item.icon) if alone else el("bdi", *text_nodes(item.label))
    spoken = item.spoken or (item.label if alone else None)
    node = dialog.button(face, changed, item.style, aria_label=spoken)
    if item.icon and not alone:
        node.prepend(icon(item.icon))
    if item.face:
        node.prepend(el("span.face", data_face=item.face))
    if item.note:
        node.append(el("small", *text_nodes(item.note)))
    live = Live(node)

    def update(now: forms.Button) -> None:
        live.set("disabled", now.disabled)
        live.set("aria-current", now.current and "true")

    return Control(node, update)


def file_button(dialog: Dialog, item: forms.FileButton, changed: Callable[..., None]) -> Control:
    """A button that asks for a file. It takes any type, since tablets grey out unknown ones."""
    chooser = el("input", type="file", hidden=True)

    def chosen(_: Event) -> None:
        if chooser.files.length:
            file = chooser.files.item(0)
            changed(forms.PickedFile(file.name, file.size, partial(files.read, file)))
            chooser.value = ""  # so that the same file can be picked again

    dialog.on(chooser, "change", chosen)
    return Control(el("span.picker", dialog.button(item.label, chooser.click, item.style), chooser))


def toggle(dialog: Dialog, item: forms.Toggle, changed: Callable[[bool], None]) -> Control:
    """A checkbox, drawn as a switch."""
    box = el("input", type="checkbox", role="switch")
    dialog.on(box, "change", lambda _: changed(box.checked))
    node = el("label.switch", el("span", item.label, el("small", item.note)), box)
    return Control(node, lambda now: setattr(box, "checked", now.value))


def entry(
    dialog: Dialog,
    item: forms.Entry,
    changed: Callable[[str], None],
    move_on: Callable[[str], None],
) -> Control:
    """A field that the browser neither corrects nor fills in."""
    box = el("input", type="text") if item.rows == 1 else el("textarea", rows=item.rows)
    live = Live(box)
    for name, value in {
        "autocomplete": "off",
        "autocorrect": "off",
        "spellcheck": "false",
        "autocapitalize": "words" if item.then else "off",
        "enterkeyhint": "next" if item.then else None,
        "maxlength": item.limit,
        "readonly": item.change is None,
        f"data-{item.marker}": bool(item.marker),
    }.items():
        live.set(name, value)

    def key_pressed(event: KeyboardEvent) -> None:
        if getattr(event, "key", "") != "Enter" or event.isComposing:
            return
        if item.then:
            move_on(item.then)
        if item.then or (item.entered and item.entered()):
            event.preventDefault()

    def update(now: forms.Entry) -> None:
        live.set("placeholder", now.placeholder or None)
        if box.value != now.value:
            box.value = now.value

    dialog.on(box, "input", lambda _: changed(box.value))
    dialog.on(box, "keydown", key_pressed)
    if item.change is None:
        dialog.on(box, "click", lambda _: box.select())
    return Control(el("label.field", el("span", item.label), box), update)


def drop_down(dialog: Dialog, item: forms.Pick, changed: Callable[[int], None]) -> Control:
    """A choice as a list that drops down."""
    box = el("select", *[el("option", one.label, value=own) for own, one in item.options.items()])
    dialog.on(box, "change", lambda _: changed(box.selectedIndex))
    node = el("label.field", el("span", item.label), box)
    return Control(node, lambda now: setattr(box, "selectedIndex", now.value))


def cards(dialog: Dialog, item: forms.Pick, changed: Callable[[int], None]) -> Control:
    """A choice as radio buttons, drawn as cards."""
    radios, labels = [], []
    for place, (label, *notes, face) in enumerate(item.options.values()):
        radios.append(radio := el("input", type="radio", name=f"{dialog.id}-{item.key}"))
        dialog.on(radio, "change", partial(lambda chosen, _: changed(chosen), place))
        card = el("span", el("b", label), *[el("small", note) for note in notes if note])
        if face:
            card.prepend(el("span.face", data_face=face))
        labels.append(el("label", radio, card))

    def update(now: forms.Pick) -> None:
        for place, radio in enumerate(radios):
            radio.checked = place == now.value

    node = el(f"fieldset.choice.{item.style}", el("legend", item.label), el("div", *labels))
    return Control(node, update)


def drawing(
    dialog: Dialog, changed: Callable[[str], None], draw: Callable[[Any], HTMLElement]
) -> Control:
    """What a view of its own draws. It is drawn again whenever its value changes."""
    node, shown = el("div.drawing"), list[object]()

    def clicked(event: Event) -> None:
        if chosen := event.target.closest("[data-choice]"):
            changed(chosen.getAttribute("data-choice") or "")

    def update(now: forms.Drawing) -> None:
        if shown == [now.value]:
            return
        shown[:] = [now.value]
        focused = node.querySelector("[data-choice]:focus")
        node.replaceChildren(draw(now.value))
        if focused:
            same = node.querySelector(f'[data-choice="{focused.getAttribute("data-choice")}"]')
            (same or dialog.body).focus()

    dialog.on(node, "click", clicked)
    return Control(node, update)
