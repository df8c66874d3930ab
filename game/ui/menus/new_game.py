"""The New game dialog."""

from dataclasses import replace

from game.rules.board import MAX_SIDE, MIN_SIDE, Board
from game.rules.options import MIN_WORD_NAMES, Rules
from game.rules.presets import PRESETS
from game.screens.tasks import spawn
from game.table.starting import new_table
from game.table.table import Table
from game.ui.app import App
from game.ui.kit.dialog import Dialog, ask
from game.ui.kit.dom import Event, el
from game.ui.kit.forms import Choice, checkbox, field, select, switch
from game.ui.menus.new_game_players import PlayerFields

_SIDES = [(side, str(side)) for side in range(MIN_SIDE, MAX_SIDE + 1)]
_LENGTHS = [(length, f"{length} letters") for length in MIN_WORD_NAMES]


def show(app: App) -> None:
    """Open the dialog, filled in from the last game."""
    NewGame(app).open()


class NewGame(Dialog):
    """The form and what Start does."""

    def __init__(self, app: App) -> None:
        super().__init__("New game", "new-game")
        self._app = app
        game, settings = app.table.game, app.keeper.settings
        self._players = PlayerFields(game.setup, game.word_list)
        self._preset = Choice(
            "Board",
            [(name, name, f"{board.width} × {board.height}") for name, board, _ in PRESETS],
            "",
        )
        self._width, self._height = select(_SIDES, 0), select(_SIDES, 0)
        self._min_word = select(_LENGTHS, 0)
        self._whole_words, self._bluffing = checkbox(checked=False), checkbox(checked=False)
        own_lists = app.keeper.word_lists()
        self._word_list = select([("", "English"), *own_lists], settings.word_list)
        self._problem = el("p.problem", role="status")

        form = el("form", *self._players.nodes, self._preset.node, id="new-game")
        form.append(
            el(
                "div.fields",
                field("Width", self._width),
                field("Height", self._height),
                field("Shortest word", self._min_word),
                self._players.first_node,
                *([field("Word list", self._word_list)] if own_lists else []),
            ),
            switch("Whole words", "No word starts or stops beside a letter.", self._whole_words),
            switch("Bluffing", "Write any letter; it can be doubted.", self._bluffing),
        )
        self.body.append(form)
        self.footer.append(
            self._problem,
            self.button("Cancel", self.close),
            el("button.primary", "Start", type="submit", form="new-game"),
        )
        self.on(self._preset.node, "input", lambda _: self._take_preset())
        self.on(form, "input", lambda _: self._refresh())
        self.on(form, "submit", self._submitted)
        self._fill(game.setup.board, game.rules)
        self._refresh()

    def _fill(self, board: Board, rules: Rules) -> None:
        self._width.value, self._height.value = board.width, board.height
        self._min_word.value = rules.min_word
        self._whole_words.checked, self._bluffing.checked = rules.whole_words, rules.bluffing

    def _chosen(self) -> tuple[Board, Rules]:
        board = Board.blank(int(self._width.value), int(self._height.value))
        rules = Rules(int(self._min_word.value), self._whole_words.checked, self._bluffing.checked)
        return board, rules

    def _take_preset(self) -> None:
        preset = next(preset for preset in PRESETS if preset.name == self._preset.value)
        self._fill(preset.board, preset.rules)

    def _refresh(self) -> None:
        chosen = self._chosen()
        self._preset.value = next((preset.name for preset in PRESETS if preset[1:] == chosen), "")
        self._players.refresh()
        self._problem.textContent = ""

    def _submitted(self, event: Event) -> None:
        event.preventDefault()
        spawn(self._start())

    async def _start(self) -> None:
        app, players = self._app, self._players
        try:
            lexicon = await app.keeper.lexicon(self._word_list.value)
            table = new_table(*self._chosen(), lexicon, players.players(), players.first)
        except (ValueError, OSError) as error:
            why = str(error)
            self._problem.textContent = f"{why[0].upper()}{why[1:].rstrip('.')}."
            return
        live = app.table.game
        if live.previous is None or live.over:
            self._sit(table)
        else:
            detail = "It is not finished. You can pick it up again from My games."
            ask("Leave the game in progress?", detail, "Start new game", lambda: self._sit(table))

    def _sit(self, table: Table) -> None:
        keeper = self._app.keeper
        keeper.save_settings(replace(keeper.settings, word_list=self._word_list.value))
        self.close()
        self._app.sit(table)
