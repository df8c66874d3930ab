"""How the live game looks at each step of a turn."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from game.rules.board import BLANK, CLAIMED, Square
from game.rules.game import Game
from game.rules.moves import Accept, Doubt, Proving, Write
from game.rules.proof import Proof
from game.rules.setup import DEFAULT_PLAYERS
from game.rules.state import Pending
from game.screens.flags import ASKED, HINTED, last_square
from game.screens.narration import last_move, name, result
from game.screens.scene import Action, Flag, Scene, Sentence, Slot, Word
from game.ui.play.draft import Question
from game.ui.play.speech import speech

if TYPE_CHECKING:
    from game.ui.play.play import Play

_BARRED = Flag("barred", "cannot be claimed this turn")


def describe(play: Play) -> Scene:
    """The scene for the game and the draft of its next move."""
    game, draft = play.game, play.draft
    if game.over:
        scene = _over(play)
    elif not play.table.my_move:
        scene = _waiting(play)
    elif draft.question and draft.choices:
        scene = _choosing(play, draft.question.square)
    elif draft.question:
        scene = _typing(play, draft.question)
    elif game.pending:
        scene = _answering(play, game.pending)
    else:
        scene = _turn(play)

    flags, proof, detail = _flags(play), _standing_proof(play), scene.detail
    if draft.hints_shown:
        hint = draft.hints[draft.hints_shown - 1]
        flags.update(dict.fromkeys(hint.squares, HINTED))
        proof, detail = hint.proof, hint.text
        if proof and proof.word in hint.text:
            before, word, after = hint.text.rpartition(proof.word)
            detail = (before, Word(word), after)
    if draft.refusal:
        detail = f"{draft.refusal}."
    scene = scene._replace(
        detail=detail,
        problem=bool(draft.refusal),
        offer=draft.offer,
        selected=draft.selected,
        flags=flags,
        proof=proof,
        actions={**_tools(play), **scene.actions},
        caption=_caption(game),
        facing=(game.previous or game).to_act if game.over else game.to_act,
    )
    return scene._replace(spoken=speech(scene, draft))


def _turn(play: Play) -> Scene:
    game, square = play.game, play.draft.selected
    blank = square is not None and game.board[square] == BLANK
    barred = square is not None and play.table.barred(square)
    actions: dict[Slot, Action] = {
        "second": Action("Pass", play.pass_turn),
        "first": Action("Claim", play.claim, primary=True, enabled=blank and not barred),
    }
    if square is None:
        detail = "Tap a blank square to write in it or claim it."
    elif not blank:
        held = "is claimed" if game.board[square] == CLAIMED else f"holds {game.board[square]}"
        detail = f"{square} {held}. Choose a blank square."
    elif barred:
        detail = f"Write a letter on {square}. One was refused here, so it cannot be claimed yet."
    else:
        detail = f"Write a letter on {square}, or claim it if no word can reach it."
    if doubtable := game.state.doubtable:
        actions["third"] = Action("Doubt", lambda: play.move(Doubt()))
        if square is None:
            letter = game.board[doubtable.square]
            detail = f"Doubt the {letter} on {doubtable.square}, or tap a blank square to play on."
    scene = Scene(game, f"{name(game, game.to_act)} to play", detail, actions=actions)
    if square is None and game.previous is None and game.setup.players == DEFAULT_PLAYERS:
        return scene._replace(
            detail="Take turns to write letters. Score by spotting squares that no word can reach."
            " Tap any square to begin.",
            answers=(
                Action(
                    "Learn to play",
                    partial(play.app.open, "learning.tutorial"),
                    note="in two minutes",
                ),
                Action("Play the computer", partial(_play_computer, play), note="a quick game"),
            ),
        )
    return scene._replace(keys_live=blank)


def _answering(play: Play, pending: Pending) -> Scene:
    """The answers lie in the deck, so a double tap on Claim or Doubt lands on nothing."""
    game, square = play.game, pending.square
    player, other = name(game, game.to_act), name(game, 1 - game.to_act)
    if pending.kind == "claim":
        return Scene(
            game,
            f"Is {square} empty, {player}?",
            f"{other} says that no word can put a letter on {square}.",
            answers=(
                Action("Accept", lambda: play.move(Accept()), note=f"{other} keeps the point"),
                Action("Challenge", play.challenge, primary=True, note="show a word, score 2"),
            ),
        )
    return Scene(
        game,
        f"Prove your {game.board[square]}, {player}",
        f"{other} doubts that any word puts {game.board[square]} on {square}.",
        answers=(
            Action("Concede", play.concede, note=f"{other} scores 2"),
            Action("Prove", play.challenge, primary=True, note="show a word, score 1"),
        ),
    )


def _typing(play: Play, question: Question) -> Scene:
    game, (square, letter) = play.game, question
    wanted = f"puts {'a letter' if letter == BLANK else letter} on {square}"
    if game.pending is None:
        way_out = Action("Back", play.escape)
    elif game.pending.kind == "claim":
        way_out = Action("Accept", lambda: play.move(Accept()))
    else:
        way_out = Action("Concede", play.concede)
    return Scene(
        game,
        f"{name(game, game.to_act)}, show your word",
        f"{name(game, game.to_act)}, type a word that {wanted}. Its place is found for you.",
        word_field=f"Word for {square}",
        # A double tap on the way out must not land on Pass.
        actions={"third": way_out, "first": Action("Enter", play.app.input.enter_word, True)},
    )


def _choosing(play: Play, square: Square) -> Scene:
    choices = play.draft.choices
    word, letters = next(iter(choices.values())).word, "".join(sorted(choices))
    return Scene(
        play.game,
        f"Which letter goes on {square}?",
        f"{word} fits in more than one way. Choose {', '.join(letters[:-1])} or {letters[-1]}.",
        letters=letters,
        keys_live=True,
        actions={"second": Action("Back", play.challenge)},  # not where Accept comes back
    )


def _waiting(play: Play) -> Scene:
    game = play.game
    who = name(game, game.to_act)
    if game.setup.players[game.to_act].level:
        detail = f"It is looking for a word for {game.pending.square}." if game.pending else ""
        return Scene(game, f"{who} is thinking…", detail)
    return Scene(
        game,
        f"{who} to {'answer' if game.pending else 'play'}",
        f"Send the link to {who}, then open the one that comes back.",
        answers=(Action("Send move", partial(play.app.open, "keeping.share"), primary=True),),
    )


def _over(play: Play) -> Scene:
    """Rematch lies where no last move is made, so a double tap cannot skip the result."""
    from game.ui.play.result_card import result_card

    game, table = play.game, play.table
    unsent = table.seat is not None and table.sent < len(table.notation)
    actions: dict[Slot, Action] = {
        "third": Action("Review", partial(play.app.open, "learning.review", game)),
        "second": Action("Rematch", partial(_rematch, play), primary=not unsent),
        "first": Action(
            "Send" if unsent else "Share", partial(play.app.open, "keeping.share"), unsent
        ),
    }
    return Scene(game, *result(game), panel=result_card(game), actions=actions)


def _tools(play: Play) -> dict[Slot, Action]:
    table, draft = play.table, play.draft
    tools: dict[Slot, Action] = {
        "undo": Action("Undo", play.undo, enabled=table.can_undo, icon="undo"),
        "redo": Action("Redo", play.redo, enabled=table.can_redo, icon="redo"),
    }
    hints = play.app.keeper.settings.hints
    if hints == "on" or (hints == "computer" and table.against_computer):
        more = not draft.hints or draft.hints_shown < len(draft.hints)
        tools["hint"] = Action("Hint", play.hint, enabled=table.my_move and more, icon="hint")
    return tools


def _flags(play: Play) -> dict[Square, Flag]:
    game, selected = play.game, play.draft.selected
    flags = {game.pending.square: ASKED} if game.pending else last_square(game)
    if selected and play.table.barred(selected):
        flags[selected] = _BARRED
    return flags


def _computer_proof(game: Game) -> Game | None:
    """The game after the computer's proof, if it went straight on to write a letter."""
    before = game.previous
    if before and before.previous and isinstance(before.last_move, Proving):
        seat = before.previous.to_act
        if seat == before.to_act and game.setup.players[seat].level and not game.pending:
            return before
    return None


def _standing_proof(play: Play) -> Proof | None:
    """The last proof, until someone turns to the next move."""
    move = (_computer_proof(play.game) or play.game).last_move
    if play.draft.selected or not isinstance(move, Proving):
        return None
    board = play.game.board
    agrees = all(board[square] in (BLANK, letter) for square, letter in move.proof.letters.items())
    return move.proof if agrees else None


def _caption(game: Game) -> Sentence:
    if (proved := _computer_proof(game)) and isinstance(move := game.last_move, Write):
        return (*last_move(proved), f", then wrote {move.letter} on {move.square}")
    return last_move(game)


def _play_computer(play: Play) -> None:
    from game.table.starting import first_computer_game

    play.app.sit(first_computer_game(play.game.word_list))


def _rematch(play: Play) -> None:
    from game.table.starting import rematch

    play.app.sit(rematch(play.table))
