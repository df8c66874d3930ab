"""What the live game says of the opponent's seat: where they are, and what is asked of whom."""

from functools import partial

from game.rules.game import Game
from game.rules.no_room import mover
from game.screens.question import Question
from game.screens.routes import ToDialog
from game.screens.scene import Action, Presence, Scene
from game.screens.wording.names import name, shown_name
from game.screens.wording.narration import last_move
from game.table import requests
from game.table.pairing import Ask
from game.table.seats import Request, Status
from game.table.table import Table
from game.text import later, say, sentences

_PRESENCE = {
    Status.CONNECTING: later("connecting…"),
    Status.UNREACHABLE: later("unreachable"),
    Status.INVITED: later("invited"),
    Status.PRESENT: later("here"),
    Status.AWAY: later("away"),
}


def presence(table: Table) -> Presence | None:
    """The word beside the name of a player who is online."""
    for seat, occupant in enumerate(table.seats):
        if (status := occupant.status) in _PRESENCE:
            lost = status is Status.UNREACHABLE
            found = Presence(seat, "unreachable" if lost else "away", _PRESENCE[status]())
            return found._replace(kind="here") if status is Status.PRESENT else found
    return None


def waiting(table: Table) -> Scene:
    """The scene while it is the opponent's move."""
    game, pending, who = table.game, table.game.pending, name(table.game, table.game.to_act)
    headline = say("{name} to answer", name=who) if pending else say("{name} to play", name=who)
    theirs = Action(say("Open their link"), ToDialog.OPEN_GAME)
    send = Action(say("Send move"), ToDialog.SHARE, primary=True)
    detail, answers = "", list[Action]()
    kept = table.remote and table.remote.pairing.sent < len(table.notation)
    match table.seats[game.to_act].status:
        case Status.COMPUTER:
            headline = say("{name} is thinking…", name=who)
            if pending:
                detail = say("It is looking for a word for {square}.", square=pending.square)
        case Status.BY_LINK if table.needs_a_link:
            detail = say("Send the link to {name}, then open the one that comes back.", name=who)
            answers = [send]
        case Status.BY_LINK:
            detail = say("When {name} sends a link back, open it.", name=who)
            again = say("Show the link again") if table.notation else say("Send the link")
            answers = [Action(again, ToDialog.SHARE), theirs._replace(primary=True)]
        case Status.WATCHED:
            from game.screens.online.watching import watching

            return watching(table, headline)
        case Status.CONNECTING:
            detail = say("Checking for new moves…")
        case Status.UNREACHABLE | Status.REFUSED if table.needs_a_link and kept:
            detail = say("No relay has taken your move. It is kept, and goes out when one does.")
            answers = [theirs, send]
        case Status.UNREACHABLE:
            detail = say("No relay is in reach. The game goes on as soon as one is.")
            answers = [theirs] if table.here else []
        case Status.INVITED:
            headline = say("Waiting for your friend")
            detail = say("They see your move as soon as they open the invitation and join.")
            detail = say("Sending your move…") if kept else detail
            answers = [Action(say("Invitation"), ToDialog.INVITATION)]
        case Status.AWAY | Status.UNKNOWN if kept:
            detail = say("Sending your move…")
        case Status.AWAY:
            detail = say("{name} is away. The game waits, even if you close it.", name=who)
    return Scene(game, headline, detail, answers=tuple(answers))


def reminder(table: Table) -> Action | None:
    """On this player's own move, the way to a link that the opponent waits for."""
    if table.needs_a_link and table.remote and table.remote.pairing.untold:
        return Action(say("Send"), ToDialog.SHARE)
    invited = table.remote and table.remote.status is Status.INVITED
    return Action(say("Invitation"), ToDialog.INVITATION) if invited else None


def replies(table: Table) -> list[Game]:
    """The game after each move that came from the other device since this player last acted."""
    game, found = table.game, list[Game]()
    while table.here and game.previous and table.seats[mover(game)] is table.remote:
        found.insert(0, game)
        game = game.previous
    return found


def question(table: Table, request: Request) -> Question:
    """A request, for the person here who must answer it."""
    game, asker, asked = table.game, name(table.game, request.by), 1 - request.by
    if request.kind == "undo":
        title, yes = say("Let {name} take a move back?", name=asker), say("Agree")
        undone = sentences(*map(last_move, game.history[request.keep + 1 :]))
        detail = say("This would be undone: {moves}", moves=undone)
    elif request.kind == "seat":
        title, yes = say("Give {name}’s seat away?", name=asker), say("Give the seat")
        detail = say(
            "{other} has your invitation, and asks for the seat. Agree only if you know who it is."
            " Whoever has it now could then only watch.",
            other=shown_name(request.word) if request.word else say("Someone"),
        )
    else:
        title = say("{name}, do you allow {word}?", name=name(game, asked), word=request.word)
        yes = say("Allow the word")
        detail = say(
            "{name} says that {word} is a word. If you agree, it counts for both of you for"
            " the rest of this game.",
            name=asker,
            word=request.word,
        )
    agree, refuse = (partial(requests.answer, table, request, agreed=so) for so in (True, False))
    return Question(title, detail, yes, agree, say("Refuse"), refuse, asked)


def awaited(table: Table, request: Request) -> tuple[str, Action]:
    """What this player has asked of one at another device, and what they can do meanwhile."""
    who = name(table.game, 1 - request.by)
    if table.needs_a_link:
        asked = say("Send a link, so that {name} can answer your request.", name=who)
        if table.my_move:  # otherwise Send move shows
            return asked, Action(say("Send"), ToDialog.SHARE)
    elif table.remote and table.remote.pairing.untold:
        asked = say("Sending your request…")
    elif request.kind == "undo":
        asked = say("You asked {name} to let you take your move back.", name=who)
    elif request.kind == "allow":
        asked = say("You asked {name} to allow {word}.", name=who, word=request.word)
    else:
        asked = say("You asked {name} for a rematch.", name=who)
    return asked, Action(say("Cancel"), partial(requests.withdraw, table))


def turned_down(who: str, ask: Ask) -> str:
    """That the player at another device has refused a request."""
    if ask.kind == "undo":
        return say("{name} says that your move stays.", name=who)
    if ask.kind == "allow":
        return say("{name} does not allow {word}.", name=who, word=ask.word)
    return say("{name} does not want a rematch now.", name=who)
