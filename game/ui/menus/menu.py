"""The menu: everything that is not part of a turn."""

from collections.abc import Callable, Iterable
from functools import partial

from pyscript import document

from game.screens.menus.menu import groups
from game.screens.menus.settings import change_setting
from game.screens.scene import Action
from game.screens.shell.session import Session
from game.text import say
from game.ui.kit.dialog import Dialog
from game.ui.kit.dom import el, icon
from game.ui.kit.forms import checkbox, switch


def show(session: Session, press: Callable[[Action], None], actions: Iterable[Action]) -> None:
    """Open the menu. The actions are the live game's."""
    dialog = Dialog(say("Menu"), "menu")
    for title, items in groups().items():
        tiles = el("div.tiles", data_count=len(items))
        for item in items:
            tile = dialog.button(item.label, dialog.closing(partial(press, item)))
            tile.prepend(icon(item.icon))
            tiles.append(tile)
        dialog.body.append(el("h3", title), tiles)
    sound = checkbox(checked=session.settings.sound)
    dialog.on(sound, "change", lambda _: change_setting(session, "sound", sound.checked))
    dialog.body.append(switch(say("Sound"), "", sound))
    if not document.getElementById("notices"):  # the single file carries them inside itself
        notices = el("a", say("Credits and licences"), href="notices.txt", target="_blank")
        dialog.footer.append(notices)
    for action in actions:
        run = dialog.closing(partial(press, action))
        dialog.footer.append(dialog.button(action.label, run, "danger"))
    dialog.open()
