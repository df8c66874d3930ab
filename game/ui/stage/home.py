"""Draws Home, as markup that needs no listener and no style attribute: a card is found by key."""

from js import HTMLElement
from pyscript import document

from game.rules.board import CLAIMED
from game.screens.scene import Card, Miniature, Scene
from game.ui.kit.dom import Live, by_id, el, icon, svg


class HomeView:
    """Makes the cards anew only when they look different, and keeps the focus on its card."""

    def __init__(self) -> None:
        self._section, self.headline = Live(by_id("home")), Live(by_id("home-headline"))
        self._rows: dict[str, list[object]] = {}

    def draw(self, scene: Scene) -> None:
        self._section.show(scene.home is not None)
        self.fill(scene)

    def fill(self, scene: Scene) -> None:
        """Bring the cards up to date, whether or not they show."""
        if front := scene.home:
            self.headline.text(scene.headline)
            self._fill("home-cards", front.cards, front.leading)
            self._fill("home-ways", front.ways, front.leading)

    def _fill(self, name: str, cards: tuple[Card, ...], leading: str) -> None:
        looks: list[object] = [
            (card._replace(action=card.action._replace(does=str)), card.key == leading)
            for card in cards
        ]
        if looks == self._rows.get(name):
            return
        self._rows[name], box = looks, by_id(name)
        focused = document.activeElement.getAttribute("data-card")
        box.replaceChildren(*[_card(card, card.key == leading) for card in cards])
        if focused and (button := box.querySelector(f'[data-card="{focused}"]')):
            button.focus()


def _card(card: Card, leads: bool) -> HTMLElement:
    """The button holds only its label, which is its name. A style stretches it over the card."""
    action, style = card.action, ".primary" if leads else ""
    picture = el("span.home-picture", aria_hidden="true", data_face=card.face or None)
    if not card.face:
        picture.append(draw_miniature(card.board) if card.board else icon(action.icon))
    marks = {"type": "button", "data_card": card.key, "aria_description": action.note or None}
    text = el("div.home-text", el(f"button{style}", action.label, **marks))
    if action.note:
        text.append(el("small", action.note))
    if card.week:
        text.append(el("span.week", *[el("i", data_solved=solved) for solved in card.week]))
    return el(f"div.home-card{style}", picture, text, data_kind=card.key)


def draw_miniature(board: Miniature) -> HTMLElement:
    """A few elements for any size of board: the lines, and each ink's walls and letters."""
    width, height, marks = board
    lines = [f"M{x} 0v{height}" for x in range(1, width)]
    lines += [f"M0 {y}h{width}" for y in range(1, height)]
    drawing = svg("svg", viewBox=f"0 0 {width} {height}", class_="miniature", aria_hidden="true")
    drawing.append(svg("rect", width=width, height=height), svg("path", d="".join(lines)))
    for at in [at for at, mark, _ in marks if mark == "?"]:
        drawing.append(svg("rect", x=at.column, y=at.row, width=1, height=1, class_="asked"))
    for seat in (None, 0, 1):
        own = [(at, mark) for at, mark, owner in marks if owner == seat]
        walls = "".join(f"M{at.column} {at.row}h1v1h-1z" for at, mark in own if mark == CLAIMED)
        letters = {at: mark for at, mark in own if mark != CLAIMED}
        x = " ".join(f"{at.column}.5" for at in letters)
        y = " ".join(f"{at.row}.76" for at in letters)
        text = svg("text", "".join(letters.values()), x=x, y=y)
        drawing.append(svg("g", svg("path", d=walls), text, data_seat=str(seat)))
    return drawing
