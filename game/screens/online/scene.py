"""What playing online adds to the scene of the live game."""

from collections.abc import Callable
from functools import partial

from game.online.mailbox import Mailbox
from game.online.match import NotAgreed
from game.online.message import Ask
from game.screens.online.table import OnlineTable
from game.screens.question import Question
from game.screens.routes import ToDialog
from game.screens.scene import Action, Presence, Scene
from game.screens.wording.names import name
from game.screens.wording.narration import last_move
from game.text import say, sentences


class OnlineScene:
    """Says where the other player is, and shows the requests of both."""

    def __init__(
        self,
        live: OnlineTable,
        mailbox: Mailbox,
        invite: Callable[[], None],
        rematch: Callable[[], None],
    ) -> None:
        """``rematch`` asks for one, or goes to it once it is agreed."""
        self._live, self._match, self._mailbox = live, live.match, mailbox
        self._invite, self._rematch = invite, rematch
        self._question: tuple[Ask, Question] | None = None

    @property
    def _other(self) -> str:
        return name(self._match.game, 1 - self._match.seat)

    def added_to(self, scene: Scene) -> Scene:
        """The play scene, with the other player's presence and any request."""
        match = self._match
        actions = dict(scene.actions)
        actions.pop("redo", None)  # an undo that was agreed is not redone
        scene = scene._replace(presence=self._presence(), actions=actions)
        if match.game.over:
            return self._ending(scene)
        scene = self._moving(scene) if self._live.table.my_move else self._waiting(scene)
        scene = scene._replace(awake=self._live.online.presence.other_is_here)
        if (ask := match.my_request) and not (scene.problem and ask.kind == "undo"):
            if ask.kind == "undo":
                asked = say("You asked {name} to let you take your move back.", name=self._other)
            else:
                asked = say("You asked {name} to allow {word}.", name=self._other, word=ask.word)
            cancel = Action(say("Cancel"), self._withdraw)
            scene = scene._replace(detail=asked, problem=False, offer=cancel, spoken=asked)
        if (ask := match.their_request) and not scene.question:
            if not self._question or self._question[0] != ask:
                self._question = ask, self._asking(ask)
            scene = scene._replace(question=self._question[1])
        return scene

    def trouble(self, not_wide: set[str]) -> str:
        """Why the game cannot go on, if it cannot."""
        refusal = self._match.refusal
        if self._live.online.newer:
            return say(
                "This game has a move from a newer release of Empty Squares. Reload to see it."
            )
        undecided = isinstance(refusal, NotAgreed) and refusal.word not in not_wide
        # Until a relay has been read, the moves that would explain it may be on their way.
        if not refusal or undecided or self._live.table.waits_for_words:
            return ""
        refused = say("A move from {name} was refused.", name=self._other)
        return sentences(refused, str(refusal)) if self._mailbox.in_reach else ""

    def reply(self) -> str:
        """What the other player said to this one's request, until the game moves on."""
        if self._match.taken_back:
            return say("{name} let you take your move back.", name=self._other)
        if not (ask := self._match.turned_down):
            return ""
        if ask.kind == "undo":
            return say("{name} says that your move stays.", name=self._other)
        if ask.kind == "allow":
            return say("{name} does not allow {word}.", name=self._other, word=ask.word)
        return say("{name} does not want a rematch now.", name=self._other)

    def _presence(self) -> Presence:
        seat = 1 - self._match.seat
        if self._mailbox.out_of_reach:
            return Presence(seat, "unreachable", say("unreachable"))
        if not self._mailbox.in_reach:
            return Presence(seat, "away", say("connecting…"))
        if self._match.theirs is None:
            return Presence(seat, "away", say("invited"))
        if self._live.online.presence.other_is_here:
            return Presence(seat, "here", say("here"))
        return Presence(seat, "away", say("away"))

    def _moving(self, scene: Scene) -> Scene:
        if self._match.game.pending or scene.word_field or scene.letters:
            return scene
        if self._match.theirs is None and not (scene.offer or scene.selected):
            scene = scene._replace(offer=Action(say("Invitation"), self._invite))
        yours = say("Your turn")  # a player who gave no name may not know that they are Red
        return scene._replace(headline=yours, spoken=scene.spoken.replace(scene.headline, yours))

    def _waiting(self, scene: Scene) -> Scene:
        if self._mailbox.out_of_reach:
            return self._cut_off(scene)
        if self._match.theirs is None:
            return scene._replace(
                headline=say("Waiting for your friend"),
                detail=say("They see your move as soon as they open the invitation and join."),
                answers=(Action(say("Invitation"), self._invite),),
            )
        if self._mailbox.in_reach and not self._live.online.presence.other_is_here:
            away = say("{name} is away. The game waits, even if you close it.", name=self._other)
            return scene._replace(detail=away)
        return scene

    def _cut_off(self, scene: Scene) -> Scene:
        answers: tuple[Action, ...] = (Action(say("Open their link"), ToDialog.OPEN_GAME),)
        detail = say("No relay is in reach. The game goes on as soon as one is.")
        if not self._live.online.delivered and self._match.mine.moves:
            detail = say("No relay is in reach. Your move is kept, and goes out when one is.")
            answers = (*answers, Action(say("Send move"), ToDialog.SHARE, primary=True))
        return scene._replace(detail=detail, answers=answers, spoken=detail)

    def _ending(self, scene: Scene) -> Scene:
        match, news, actions = self._match, "", dict(scene.actions)
        if match.their_request:
            wish = say("{name} wants a rematch.", name=self._other)
            scene = scene._replace(headline=wish, detail=scene.headline, spoken=wish)
            # Rematch keeps all its room, since this player may be reaching for it too.
            actions["third"] = Action(say("Not now"), partial(self._answer, agreed=False))
            leading = Action(say("Rematch"), partial(self._answer, agreed=True), primary=True)
        elif match.my_request:
            news = say("You asked {name} for a rematch.", name=self._other)
            if not self._live.online.presence.other_is_here:
                news = sentences(news, say("They will see it when they open this game."))
            leading = Action(say("Cancel"), self._withdraw)
        elif self._mailbox.out_of_reach and not self._live.online.delivered:
            news = say("No relay is in reach. Your move is kept, and goes out when one is.")
            leading = Action(say("Send move"), ToDialog.SHARE, primary=True)
        else:
            leading = Action(say("Rematch"), self._rematch, primary=True)
        if news:
            scene = scene._replace(detail=news, spoken=news)
        return scene._replace(answers=(leading,), actions=actions)

    def _asking(self, ask: Ask) -> Question:
        game, other = self._match.game, self._other
        if ask.kind == "undo":
            undone = list(map(last_move, game.history[ask.keep + 1 :]))
            title, yes = say("Let {name} take a move back?", name=other), say("Agree")
            detail = say("This would be undone: {moves}", moves=sentences(*undone))
        else:
            title, yes = say("Do you allow {word}?", word=ask.word), say("Allow the word")
            detail = say(
                "{name} says that {word} is a word. If you agree, it counts for both of you for"
                " the rest of this game.",
                name=other,
                word=ask.word,
            )

        def answer(*, agreed: bool) -> None:
            if self._match.their_request == ask:
                self._answer(agreed=agreed)

        agree, refuse = partial(answer, agreed=True), partial(answer, agreed=False)
        return Question(title, detail, yes, agree, say("Refuse"), refuse)

    def _withdraw(self) -> None:
        with self._live.online.changing() as match:
            match.ask("")

    def _answer(self, *, agreed: bool) -> None:
        with self._live.online.changing() as match:
            match.answer(agreed=agreed)
