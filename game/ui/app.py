"""The page as a whole: the live table, the mode on the stage, and the way to everything else."""

from importlib import import_module

from pyscript import document, window

from game.rules.board import Square
from game.rules.game import Game
from game.rules.presets import CLASSIC
from game.screens.scene import Action, Mode, Scene
from game.table.table import Table
from game.ui.keeping.keeper import Keeper
from game.ui.kit.dom import Event, Listeners, by_id
from game.ui.kit.frames import AfterPaint
from game.ui.kit.notices import Notices
from game.ui.play.play import Play
from game.ui.stage.input import Input
from game.ui.stage.stage import Stage
from game.words.lexicon import Lexicon


class App:
    """What the widgets share."""

    table: Table
    play: Play
    mode: Mode
    scene: Scene

    def __init__(self) -> None:
        self._listeners = Listeners()  # for the life of the page
        notices = Notices()
        self.notify, self.warn = notices.notify, notices.warn
        self.next_frame = AfterPaint()
        self.keeper = Keeper(self)
        self.stage = Stage(self._listeners, self._perform)

    async def start(self) -> None:
        """Show the game in progress, or a new one, and begin to take moves."""
        self.table = await self.keeper.resume() or Table(Game(CLASSIC.board, Lexicon.bundled()))
        self.mode = self.play = Play(self)
        self.redraw()
        self.input = Input(self, self._listeners)
        self._listeners.on(document, "click", self._clicked)
        self._listeners.on(by_id("leave-mode"), "click", lambda _: self.back_to_game())
        self._listeners.on(window, "error", self._failed)
        await self.keeper.begin()
        root = document.documentElement
        if early := root.getAttribute("data-early-tap"):
            self.input.tap(self._under(Square.parse(early)))
        root.setAttribute("data-ready", "")

    def _under(self, tapped: Square) -> Square:
        """The square that now lies where one of the shell's blank board was tapped."""
        board, shell = self.table.game.board, CLASSIC.board
        return Square(
            int((tapped.column + 0.5) * board.width / shell.width),
            int((tapped.row + 0.5) * board.height / shell.height),
        )

    def sit(self, table: Table) -> None:
        """Make this the live game, save it and show it."""
        self.table = table
        self.keeper.save(table)
        self.play = Play(self)
        self.enter(self.play)

    def enter(self, mode: Mode) -> None:
        """Give the stage to a mode."""
        self.mode.leave()
        self.mode = mode
        self.redraw()
        if not self.stage.console.asking:
            self.stage.board.focus()

    def back_to_game(self) -> None:
        """Give the stage back to the live game."""
        self.enter(self.play)

    def redraw(self) -> None:
        """Draw what the mode now describes."""
        self.next_frame.cancel()
        if self.mode is self.play:
            self.play.keep_up()
        self.scene = self.mode.scene()
        across = self.keeper.settings.face_to_face and self.mode is self.play and self.table.shared
        self.stage.draw(self.scene, face_to_face=across)

    def redraw_after_paint(self) -> None:
        """Let the frame that is due go out first. Any input before then redraws at once."""
        self.next_frame.run(self.redraw)

    def open(self, widget: str, *arguments: object) -> None:
        """Call ``show`` in a module of game.ui, which loads now rather than at the start."""
        import_module(f"game.ui.{widget}").show(self, *arguments)

    def _perform(self, action: Action) -> None:
        pressed = document.activeElement
        face = pressed.textContent
        action.run()
        self.redraw()
        # A button that went, or became another, must not keep the keyboard.
        if (pressed.hidden or pressed.textContent != face) and not self.stage.console.asking:
            self.stage.board.focus()

    def _clicked(self, event: Event) -> None:
        if opener := event.target.closest("[data-word], [data-opens]"):
            if word := opener.getAttribute("data-word"):
                self.open("learning.meaning", word)
            else:
                self.open(opener.getAttribute("data-opens"))

    def _failed(self, event: Event) -> None:
        if error := getattr(event, "error", None):
            cause = str(getattr(error, "message", error)).strip().rpartition("\n")[2]
            self.warn("error", f"Something went wrong ({cause}). Reload the page to carry on.")


async def start() -> None:
    """Run the page."""
    await App().start()
