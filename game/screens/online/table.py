"""Keeps a table in step with its online game, whether or not it is on the stage."""

from collections.abc import Callable
from dataclasses import replace

from game.online.online_game import OnlineGame
from game.rules.game import Game
from game.rules.setup import Player
from game.table.seats import Request
from game.table.starting import initials_of
from game.table.table import Table
from game.table.undo import undo_depth


class OnlineTable:
    """Passes the table's moves to the match, and the other device's moves to the table."""

    def __init__(self, online: OnlineGame, table: Table, changed: Callable[[], None]) -> None:
        self.online, self.match, self.table = online, online.match, table
        self._shown: Game | None = None
        online.changes.listen(self._show)
        online.changes.listen(changed)
        table.changes.listen(self._played)

    def take(self, table: Table) -> None:
        """Use a table that was just opened from the saved game."""
        self.table.changes.forget(self._played)
        self.table, table.online = table, self._ask
        table.changes.listen(self._played)
        with self.online.changing() as match:
            if table.game.has_its_words and not match.game.has_its_words:
                match.restart(table.game.history[0])
            known = list(match.mine.moves)
            # A table has moves of its own only if it was played on before this code had loaded.
            if known == (table.notation[: len(known)] if table.unsent else table.notation):
                match.played(table.game)
        self._show()

    def close(self) -> None:
        """Let the table and the online game go."""
        self.table.changes.forget(self._played)
        self.online.close()

    @property
    def waits_for_me(self) -> bool:
        """Whether this player has a move or a request to answer."""
        return self.table.my_move or self.match.their_request is not None

    def _played(self) -> None:
        if self.table.game is not self._shown:
            with self.online.changing() as match:
                match.played(self.table.game)
                self._shown = self.table.game

    def _ask(self, request: Request) -> None:
        keep = len(self.table.notation) - undo_depth(self.table)
        with self.online.changing() as match:
            if request.kind == "allow":
                match.ask("allow", word=request.word)
            elif keep < len(self.table.notation):
                match.ask("undo", keep=keep)

    def _show(self) -> None:
        table, match, setup = self.table, self.match, self.match.game.setup
        players = self._player(0), self._player(1)
        hinted = match.mine.hinted or bool(match.theirs and match.theirs.hinted)
        if players != setup.players:
            match.restart(Game.start(replace(setup, players=players), match.game.word_list))
        if hinted and not setup.hinted:
            match.game = match.game.noting(hinted=True)
        moves = list(match.mine.moves)
        sent = len(moves) if self.online.delivered else min(table.sent, len(moves))
        self._shown = match.game
        if table.game is not match.game or table.sent != sent:
            table.game, table.notation, table.sent = match.game, moves, sent
            table.changes.announce()

    def _player(self, seat: int) -> Player:
        game = self.match.game
        player, said = game.setup.players[seat], self.match.theirs
        if seat == self.match.seat:
            said = self.match.mine
        if not said or said.name in ("", player.name):
            return player
        return Player(said.name, initials_of(said.name, game.word_list))
