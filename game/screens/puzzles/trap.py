"""A trap that a friend sent: one square, and one try. Nothing of it is kept but the tab's place."""

from game.rules.board import CLAIMED, Square
from game.screens.puzzles.puzzle_screen import PuzzleScreen, Words
from game.screens.routes import ToScreen
from game.screens.scene import Action, Scene
from game.screens.stage.room import word_question
from game.storage.link.trap import trap_link
from game.storage.stores import Storage
from game.study.puzzles import Puzzle
from game.study.sent_traps import Trap
from game.text import Word, language, later, say, sentences
from game.words.languages import language_of

QUESTION = later("Must this square stay empty, or is there a word?")


class TrapScreen(PuzzleScreen):
    """Its reader may never have seen the game, so it names no points and no par."""

    def __init__(self, trap: Trap, words: Words) -> None:
        puzzle = Puzzle(trap.board, trap.rules, {trap.square: trap.answer})
        super().__init__(puzzle, words, {"screen": "trap", "link": trap_link(trap)})
        self._trap = trap
        self.tap(trap.square)

    def title(self) -> str:
        return QUESTION()

    def remember(self, storage: Storage) -> None:
        pass

    def enter(self) -> None:
        self.keep(self.puzzle)

    def keep(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle.made_final()
        if self.puzzle.finished:
            self._entry = None
            super().select(self._trap.square)

    def tap(self, square: Square) -> None:
        super().tap(self._trap.square)

    def select(self, square: Square) -> None:
        self._selected = self._trap.square

    def escape(self) -> None:
        self.typed("")

    def submit(self) -> None:
        if self._entry and self._entry.word == self._trap.answer != CLAIMED:
            self._wide = {self._trap.answer}  # it counts, even if the players had to allow it
        super().submit()

    def _best(self, square: Square) -> str:
        theirs = self._trap.answer
        return self.puzzle.answers[square] if theirs == CLAIMED else theirs

    def _left_to_do(self) -> list[Square]:
        return []

    def _asking(self, square: Square) -> str:
        rules = self.puzzle.rules
        return sentences(
            word_question(self._game, square),
            say("Type one of {least}+ letters, or Claim if there is none.", least=rules.min_word),
            "" if rules.whole_words else say("Other letters may touch a word’s ends."),
        )

    def _under_way(self, scene: Scene) -> Scene:
        scene, words_in = super()._under_way(scene), language_of(self._trap.language)
        foreign = say("Language of the words: {language}", language=words_in.name)
        caption = "" if words_in.code == language() else foreign
        spoken = scene.spoken if scene.problem else sentences(scene.title, caption, scene.spoken)
        return scene._replace(caption=caption, spoken=spoken)

    def _ended(self, scene: Scene) -> Scene:
        square, origin = self._trap.square, say("This comes from a word game for two.")
        answer, word = self.puzzle.answers[square], self._best(square)
        scene = scene._replace(
            panel=None,
            answers=(Action(say("Learn to play"), ToScreen.TUTORIAL, primary=True, note=origin),),
            actions={
                "second": Action(say("Daily puzzle"), ToScreen.DAILY),
                "first": Action(say("Play the computer"), ToScreen.COMPUTER_GAME),
            },
        )
        if word == CLAIMED:
            right = say("No word fits. In a game, spotting that scores a point.")
            return scene._replace(headline=say("Right! It must stay empty."), detail=right)
        said = say("Your friend’s word is {word}.", word=Word(word))
        if self._trap.answer == CLAIMED:
            said = say("Your friend thought that no word did.")
        if meaning := self._meanings.get(word):
            said = sentences(said, say("Meaning: {meaning}", meaning=meaning))
        won = say("{word} fits. You win!", word=answer)
        headline = say("Trapped! There is a word.") if answer == CLAIMED else won
        return scene._replace(headline=headline, detail=said, proof=self.puzzle.proof(square, word))
