"""A trap that a friend sent: one square, and one try. Nothing of it is kept but the tab's place."""

from game.rules.board import CLAIMED, Square
from game.rules.proof import placements
from game.screens.puzzles.puzzle_screen import Words, short_meaning, spelt_lines
from game.screens.question import Question
from game.screens.routes import ToScreen
from game.screens.scene import Action, Moment, OpenSquare, Scene
from game.screens.screen import Screen
from game.screens.stage.from_scene import has_meanings
from game.screens.stage.room import with_room, word_question
from game.screens.stage.word_entry import WordEntry
from game.storage.link.trap import trap_link
from game.storage.stores import Fields
from game.study.sent_traps import Trap
from game.text import Word, language, say, sentences
from game.words.languages import language_of


def trap_question() -> str:
    return say("Must this square stay empty, or is there a word?")


class TrapScreen(Screen):
    """Its reader may never have seen the game, so it names no points and no rule of play."""

    def __init__(self, trap: Trap, words: Words) -> None:
        super().__init__()
        self._trap, self._link = trap, trap_link(trap)
        self._game, self._wide, self._fetch = words
        self._entry = WordEntry(self._game, trap.square)
        self._answer = self._meaning = ""
        self._moment: Moment | None = None
        self._question: Question | None = None

    def place(self) -> Fields:
        stands = {"typing": self._entry.text, "answer": self._answer}
        return {"screen": "trap", "link": self._link, **stands}

    def restore(self, place: Fields) -> None:
        """Go on from a `place`."""
        self.typed(str(place["typing"]))
        if place["answer"] == CLAIMED:
            self._settle(CLAIMED)
        elif place["answer"]:
            self.submit()

    def enter(self) -> None:
        if self._shown_word() and has_meanings(self._game.lexicon):
            self.background(self._look_up())

    def typed(self, text: str) -> None:
        if not self._answer:
            self._entry.type(text)

    def submit(self) -> None:
        word = self._entry.word  # the sender's counts, even if the players had to allow it
        counting = {word} if word == self._trap.answer != CLAIMED else self._wide
        if not self._answer and self._entry.proofs(counting):
            self._settle(word)

    def _claim_pressed(self) -> None:
        """Claim is final and lies just under the keys, so in a word it asks first."""
        if self._entry.word and not self._entry.refusal:
            title = say("Claim {square}?", square=self._trap.square)
            risk = say("The word that you are typing will not count.")
            self._question = Question(title, risk, say("Claim"), self._claim, refuse=self._type_on)
        else:
            self._claim()

    def _type_on(self) -> None:
        self._question = None

    def _claim(self) -> None:
        self._settle(self._answer or CLAIMED)

    def _settle(self, answer: str) -> None:
        self._answer, self._question = answer, None
        self._moment = Moment("end", 0) if self._won else None
        self.enter()

    @property
    def _won(self) -> bool:
        return self._answer != CLAIMED or self._trap.answer == CLAIMED

    def _shown_word(self) -> str:
        """Once there is an answer: the sender's word, or else the reader's, if there is either."""
        words = (self._trap.answer, self._answer) if self._answer else ()
        return next((word for word in words if word != CLAIMED), "")

    async def _look_up(self) -> None:
        self._meaning = await short_meaning(self._shown_word(), self._fetch)

    def scene(self) -> Scene:
        square, words_in = self._trap.square, language_of(self._trap.language)
        foreign = say("Language of the words: {language}", language=words_in.name)
        scene = Scene(
            self._game,
            trap_question(),
            selected=square,
            open={square: OpenSquare("open", "", say("to fill or claim"))},
            title=trap_question(),
            scores=False,
            caption="" if words_in.code == language() else foreign,
            moment=self._moment,
            question=self._question,
            ink=0,
        )
        return self._revealed(scene, square) if self._answer else self._asking(scene, square)

    def _asking(self, scene: Scene, square: Square) -> Scene:
        rules = self._trap.rules
        task = sentences(
            word_question(self._game, square),
            say("Type one of {least}+ letters, or Claim if there is none.", least=rules.min_word),
            "" if rules.whole_words else say("Other letters may touch a word’s ends."),
        )
        scene = scene._replace(
            detail=task,
            keys_live=True,
            actions={
                "third": Action(say("Claim"), self._claim_pressed),
                "first": Action(say("Enter"), self.submit, primary=True),
            },
        )
        scene = self._entry.added_to(scene)
        spoken = sentences(scene.title, scene.caption, *spelt_lines(self._trap.board, square), task)
        return scene._replace(spoken=scene.detail if scene.problem else spoken)

    def _revealed(self, scene: Scene, square: Square) -> Scene:
        theirs, word = self._trap.answer, self._shown_word()
        origin = say("This comes from a word game for two.")
        scene = scene._replace(
            answers=(Action(say("Learn to play"), ToScreen.TUTORIAL, primary=True, note=origin),),
            actions={
                "second": Action(say("Daily puzzle"), ToScreen.DAILY),
                "first": Action(say("Play the computer"), ToScreen.COMPUTER_GAME),
            },
        )
        if not word:
            return with_room(scene, square)._replace(
                headline=say("Right! It must stay empty."),
                detail=say("No word fits. In a game, spotting that scores a point."),
                open={square: OpenSquare("claimed", "", say("must stay empty"))},
            )
        said = say("Your friend’s word is {word}.", word=Word(word))
        if theirs == CLAIMED:
            said = say("Your friend thought that no word did.")
        if self._meaning:
            said = sentences(said, say("Meaning: {meaning}", meaning=self._meaning))
        won = say("{word} fits. You win!", word=self._answer)
        return scene._replace(
            headline=won if self._won else say("Trapped! There is a word."),
            detail=said,
            proof=placements(word, self._trap.board, square, self._trap.rules)[0],
        )
