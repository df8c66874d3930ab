"""What every dialog is made of: a `Form`, and the items that it lists."""

from game.screens.forms.files import Download, Exports, PickedFile
from game.screens.forms.form import Form
from game.screens.forms.items import (
    Button,
    Drawing,
    Entry,
    Figures,
    FileButton,
    Group,
    Item,
    Note,
    Option,
    Pick,
    Toggle,
    pick,
    tidied,
)

__all__ = [
    "Button",
    "Download",
    "Drawing",
    "Entry",
    "Exports",
    "Figures",
    "FileButton",
    "Form",
    "Group",
    "Item",
    "Note",
    "Option",
    "Pick",
    "PickedFile",
    "Toggle",
    "pick",
    "tidied",
]
