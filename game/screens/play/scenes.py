"""How the live game looks at each step of a turn."""

from collections.abc import Callable
from functools import partial

from game import late
from game.rules.board import BLANK, CLAIMED, Square
from game.rules.moves import Accept, Concede, Decline, Doubt, Pass, Proving
from game.rules.state import CHALLENGE_POINTS, DOUBT_POINTS, PROOF_POINTS, Pending
from game.screens.play import other_seat
from game.screens.play.pencil import writable
from game.screens.play.speech import caption
from game.screens.play.tools import tools
from game.screens.play.turn import Turn
from game.screens.scene import Action, Flag, Scene, Slot
from game.screens.stage.flags import hinted, last_square
from game.screens.stage.room import no_room, with_room, word_question
from game.screens.stage.word_entry import WordEntry
from game.screens.wording.names import about, name
from game.screens.wording.narration import last_move, result
from game.table.table import Table
from game.text import later, say, sentences


def describe(turn: Turn, hint: Callable[[], None], ideas: Callable[[], None]) -> Scene:
    """The scene for the game and the draft of its next move."""
    table, game, draft = turn.table, turn.game, turn.draft
    if game.over:
        from game.screens.play.result_scene import ending

        scene = ending(table, tools(turn, hint)["undo"])
    elif not table.my_move:
        scene = other_seat.waiting(table)
    elif draft.entry:
        scene = _typing(turn, draft.entry)
    elif game.pending:
        scene = _answering(turn, game.pending)
    elif game.state.offered:
        scene = _answering_offer(turn)
    else:
        scene = _moving(turn)
    bare = game.over or scene.ways_in  # the bottom row has no tools
    if table.my_move and not (bare or game.pending or draft.entry or table.waits_for_words):
        scene = _with_ways_to_write(turn, scene, ideas)

    news = [] if draft.begun or draft.entry or draft.undone else other_seat.replies(table)
    proofs = [after.last_move.proof for after in news if isinstance(after.last_move, Proving)]
    told = sentences(*map(last_move, news)) if len(news) > 1 else caption(table, draft)
    if len(news) > 1 and table.my_move and not (game.pending or game.state.doubtable):
        scene, told = scene._replace(detail=told), ""  # the prompt has more room
    scene = scene._replace(
        question=turn.question,
        presence=other_seat.presence(table),
        selected=draft.selected,
        flags=_flags(turn),
        proof=proofs[-1] if proofs else draft.pencil,
        actions=scene.actions if bare else {**tools(turn, hint), **scene.actions},
        caption=told,
        moment=draft.moment,
        notes={at: letter for word in turn.noted for at, letter in word.letters.items()},
    )
    if game.setup.against_computer and late.is_loaded() and not draft.undone:
        scene = _with_character(scene, table)
    if help_ := draft.hint:
        flags = {**scene.flags, **dict.fromkeys(help_.squares, hinted())}
        offer = scene.offer if draft.entry else None
        scene = scene._replace(detail=help_.text, flags=flags, proof=help_.proof, offer=offer)
    if draft.entry:
        scene = draft.entry.added_to(scene)
        if not game.pending and (word := draft.entry.pencilled):
            scene = scene._replace(writable=writable(word, game))
    elif game.pending:
        scene = with_room(scene, game.pending.square)
    elif scene.keys_live and draft.selected:
        scene = with_room(scene, draft.selected, in_question=False)
    if draft.idea:
        from game.screens.play.ideas import with_idea

        scene = with_idea(scene, draft.ideas, draft.idea)
    if draft.entry and draft.looking_up == draft.entry.word != "":
        looking = say("Looking up {word}…", word=draft.looking_up)
        scene = scene._replace(detail=looking, problem=False)
    request = None if game.over or scene.question else table.request
    if request and request.by not in table.here:
        if not (scene.problem or scene.offer):
            asks = say("There is a request for you. Read it now, or when you have typed.")
            scene = scene._replace(detail=asks, offer=Action(say("Read it"), turn.read_request))
    elif request:
        asked, offer = other_seat.awaited(table, request)
        scene = scene._replace(detail=asked, problem=False, offer=offer)
    if draft.refusal:
        scene = scene._replace(detail=sentences(draft.refusal), problem=True)
    reasons = [action.disabled for action in scene.actions.values() if not action.icon]
    return scene._replace(reason=sentences(*[why for why in reasons if why not in scene.detail]))


def _with_ways_to_write(turn: Turn, scene: Scene, ideas: Callable[[], None]) -> Scene:
    """Word, among the keys, and Ideas, in the bottom row or else beside the prompt."""
    table, actions = turn.table, dict(scene.actions)
    if scene.keys_live:
        actions["key"] = Action(say("Word"), turn.word)
    cost = say("claims are hints") if table.may_hint else say("ends claiming")
    button = Action(say("Ideas"), ideas, note="" if table.tested(None) else cost, repeatable=True)
    if actions.setdefault("third", button) is not button:
        scene = scene._replace(offer=scene.offer or button)
    return scene._replace(actions=actions)


def _moving(turn: Turn) -> Scene:
    game, table, square = turn.game, turn.table, turn.draft.selected
    mark = game.board[square] if square else ""
    if square is None and table.tested(None) and not table.may_hint:
        detail, no_claim = say("Tap a square to write in it."), sentences(table.why_barred(None))
    elif square is None and isinstance(game.last_move, Accept):
        detail = no_claim = say("The claim stands. Tap a square to claim another, or to write.")
    elif square is None:
        detail = no_claim = say("Tap a square to write in it or claim it.")
        if (points := game.setup.target) and len(table.notation) < 2:  # each player's first turn
            goal = say("The first player to reach {points} wins.", points=points)
            detail = no_claim = sentences(goal, detail)
    elif mark == CLAIMED:
        detail = no_claim = say("{square} is claimed. Choose another square.", square=square)
    elif mark != BLANK:
        detail = no_claim = say(
            "{square} holds {letter}. Choose another square.", square=square, letter=mark
        )
    elif cost := turn.cost_of_a_claim(square):
        detail = sentences(say("Write a letter on {square}.", square=square), cost)
        no_claim = sentences(cost) if table.barred(square) else ""
    elif question := word_question(game, square):
        detail, no_claim = sentences(question, say("If yes, write a letter. If no, claim it.")), ""
    else:
        detail, no_claim = sentences(no_room(square), say("Claim it.")), ""
    stopping = say("End the game") if game.state.passes else say("Offer to stop")
    stop = Action(stopping, partial(turn.move, Pass()))
    # After a claim, a button that came alive would tell that every square left is empty.
    if isinstance(game.last_move, Decline) and game.must_write:
        stop = stop._replace(disabled=say("The offer to stop was declined: write a letter"))
    actions: dict[Slot, Action] = {"second": stop}
    if doubtable := game.state.doubtable:
        actions["third"] = Action(say("Doubt"), partial(turn.move, Doubt()))
        if square is None:
            detail = no_claim = say(
                "Doubt the {letter} on {square}, or tap a square to play on.",
                letter=game.board[doubtable.square],
                square=doubtable.square,
            )
    actions["first"] = Action(say("Claim"), turn.claim, primary=True, disabled=no_claim)
    if square is None and table.unchosen:
        idea = say("Take turns to write letters. Score by spotting squares that no word can reach.")
        return Scene(game, say("A word game for two"), idea, ways_in=True)
    # Alone at a device, a player who gave no name may not know that they are Red.
    yours, theirs = later("Your turn"), later("{name} to play")
    if game.state.declined:
        yours, theirs = later("You must write"), later("{name} must write")
    headline = about(game, game.to_act, yours, theirs) if table.shared or table.watched else yours()
    return Scene(
        game,
        headline,
        detail,
        offer=None if square else other_seat.reminder(table),
        keys_live=mark == BLANK,
        actions=actions,
    )


def _answering_offer(turn: Turn) -> Scene:
    """A claim or a letter is an answer too, so a chosen square brings back the keys."""
    game, scene = turn.game, _moving(turn)
    seat, other = game.to_act, name(game, 1 - game.to_act)
    end, play_on = scene.actions["second"], Action(say("Play on"), turn.play_on)
    if turn.draft.selected:
        return scene._replace(offer=end, actions={**scene.actions, "second": play_on})
    ahead = game.scores[seat] > game.scores[1 - seat]
    return Scene(
        game,
        about(game, seat, later("Stop here?"), later("Stop here, {name}?")),
        say("{name} offers to stop. Answer, or tap a square to take your own turn.", name=other),
        answers=(
            end._replace(primary=ahead, note=result(game.replay(Pass()))[0]),
            play_on._replace(primary=not ahead, note=say("{name} must write", name=other)),
        ),
    )


def _answering(turn: Turn, pending: Pending) -> Scene:
    game, square = turn.game, pending.square
    seat, other, letter = game.to_act, name(game, 1 - game.to_act), game.board[square]
    if pending.kind == "claim":
        question = word_question(game, square)
        keeps = say("{name} keeps the point", name=other)
        scores = say("show a word, score {points}", points=CHALLENGE_POINTS)
        return Scene(
            game,
            about(game, seat, later("Your answer"), later("Your answer, {name}")),
            sentences(
                say("{name} says that {square} must stay empty.", name=other, square=square),
                question or no_room(square),
            ),
            answers=(
                Action(
                    say("Accept"), partial(turn.move, Accept()), primary=not question, note=keeps
                ),
                Action(say("Challenge"), turn.challenge, primary=bool(question), note=scores),
            ),
        )
    cost = say("{name} scores {points}", name=other, points=DOUBT_POINTS)
    if game.replay(Concede()).over:
        cost = result(game.replay(Concede()))[0]
    asking = later("Prove your {letter}"), later("Prove your {letter}, {name}")
    return Scene(
        game,
        about(game, seat, *asking, letter=letter),
        say(
            "{name} doubts that any word puts {letter} on {square}.",
            name=other,
            letter=letter,
            square=square,
        ),
        answers=(
            Action(say("Concede"), partial(turn.move, Concede()), note=cost),
            Action(
                say("Prove"),
                turn.challenge,
                primary=True,
                note=say("show a word, score {points}", points=PROOF_POINTS),
            ),
        ),
    )


def _typing(turn: Turn, entry: WordEntry) -> Scene:
    game, square = turn.game, entry.square
    # While a word is typed, a slip of the finger must not give up the square.
    way_out = Action(say("Back"), turn.escape)
    if game.pending and game.pending.kind == "claim" and (entry.refusal or not entry.word):
        way_out = Action(say("Accept"), partial(turn.move, Accept()))
    actions: dict[Slot, Action] = {"third": way_out}
    question, places, word = word_question(game, square), entry.places, entry.pencilled
    if not question:
        detail = no_room(square)
    elif entry.letter != BLANK:
        detail = sentences(question, say("Type one that puts {letter} there.", letter=entry.letter))
    elif word and word in places:
        writes = say(
            "Enter writes {letter} on {square}.", letter=word.letters[square], square=square
        )
        detail = (
            writes if game.pending else sentences(writes, say("Or tap another pencilled letter."))
        )
        if len(places) > 1:
            actions["second"] = Action(say("Other place"), entry.shift, repeatable=True)
    elif game.pending:
        detail = sentences(question, say("Type the word."))
    else:
        detail = say(
            "Type a word through {square}. Only that square’s letter is written.", square=square
        )
    actions["first"] = Action(say("Enter"), turn.submit, primary=True)
    allow = Action(say("Allow it"), turn.allow)
    return Scene(
        game,
        about(game, game.to_act, later("Show your word"), later("{name}, show your word")),
        detail,
        offer=allow if entry.unlisted else None,
        actions=actions,
    )


def _with_character(scene: Scene, table: Table) -> Scene:
    from game.screens.play.remarks import introduction, remark

    if table.notation:
        return scene._replace(remark=remark(table))
    return scene._replace(caption=introduction(table.game) or scene.caption)


def _flags(turn: Turn) -> dict[Square, Flag]:
    selected = turn.draft.selected
    flags = {} if turn.game.pending else last_square(turn.game)
    if selected and turn.table.barred(selected):
        flags[selected] = Flag("barred", say("cannot be claimed this turn"))
    return flags
