"""The rules of the game on the board, in a few pictures."""

from typing import NamedTuple

from game.rules.game import Game
from game.rules.state import CHALLENGE_POINTS, CLAIM_POINTS, DOUBT_POINTS, PROOF_POINTS
from game.screens.forms import Button, Drawing, Form, Group, Item, Note
from game.screens.routes import Go, ToScreen
from game.study.puzzles import RIGHT_CLAIM
from game.text import say, say_in, sentences
from game.words.languages import ENGLISH, language_of


class Step(NamedTuple):
    """One rule. Its picture is a row of squares: capitals in ink, small letters in pencil."""

    title: str
    text: str
    picture: str = ""  # # is a claim, and a full stop a free square
    caption: str = ""


class HowToPlay(Form):
    """The How to play dialog, for the rules of one game, or of Fill or claim."""

    style = "how"

    def __init__(self, game: Game, go: Go, *, puzzle: bool = False) -> None:
        super().__init__()
        self._game, self._go, self._puzzle = game, go, puzzle

    def title(self) -> str:
        return say("How to play")

    def body(self) -> list[Item]:
        if self._puzzle:
            return [Drawing("steps", "steps", _puzzle_steps(self._game))]
        terms: list[Item] = [
            Group(term, "term", [Note(f"{term}:", term, "title"), Note(f"{term}.", text, "")])
            for term, text in good_to_know(self._game).items()
        ]
        more = Group("terms", "folded", terms, say("Good to know"))
        return [Drawing("steps", "steps", steps(self._game)), more]

    def footer(self) -> list[Item]:
        tutorial = self.closing(self._go, ToScreen.TUTORIAL)
        return [
            Button("tutorial", say("Try the tutorial"), tutorial),
            Button("done", say("Got it"), self.close, "primary"),
        ]


def steps(game: Game) -> list[Step]:
    """A game from the first letter to the end."""
    return [
        _writing(game),
        _neighbours(),
        _words(game),
        _claiming(),
        _challenging(),
        _winning(game),
    ]


def _puzzle_steps(game: Game) -> list[Step]:
    filling = say(
        "Choose a marked square and type a word that fits through it. It scores its length, and a"
        " longer one can replace it. A word that fails costs nothing."
    )
    claiming = say(
        "Some of the marked squares take no word. Claim one of those for {points} points. A claim"
        " is final, and a wrong one loses the square.",
        points=RIGHT_CLAIM,
    )
    par = say("Par is the best score that everyday words can make. Rarer words can beat it.")
    return [
        Step(say("Fill or claim"), filling),
        _neighbours(),
        _words(game),
        Step(say("Claim a square that must stay empty"), claiming),
        Step(say("Aim for par"), par),
    ]


def _writing(game: Game) -> Step:
    text = say(
        "On your turn, write one letter. It must fit into some word, across or down. You do not"
        " have to write that word, or say what it is."
    )
    bluff = say(
        "With bluffing you may write any letter. If your opponent doubts it, prove it with a word"
        " to score {proof}, or concede {doubt}.",
        proof=PROOF_POINTS,
        doubt=DOUBT_POINTS,
    )
    return Step(
        say("Write a letter"),
        sentences(text, bluff if game.rules.bluffing else ""),
        say_in("a row of squares: capitals are ink, small letters pencil", ".plANet."),
        say("A and N are written. PLANET could pass through them."),
    )


def _neighbours() -> Step:
    text = say(
        "If a letter is next to your square, above, below, left or right, the word must go through"
        " that letter too. If there are several, one is enough."
    )
    return Step(say("Use a neighbour"), text)


def _words(game: Game) -> Step:
    length = say("A word has {length} letters or more.", length=game.rules.min_word)
    everyday = say("Only everyday words count.") if game.setup.everyday else ""
    if game.rules.whole_words:
        ends = say("It must be whole: no other letter may touch its start or its end.")
        caption = say("PLANET does not count here, because X follows it.")
    else:
        ends = say("Other letters may touch its ends, as in a word search.")
        caption = say("PLANET counts here, although X follows it.")
    picture = say_in("a row of squares: capitals are ink, small letters pencil", ".plANETX")
    return Step(say("Which words count"), sentences(length, ends, everyday), picture, caption)


def _claiming() -> Step:
    text = say(
        "If no letter fits a square, it must stay empty. Before you write, claim as many of those"
        " as you can see. Each scores {points} and becomes a wall.",
        points=CLAIM_POINTS,
    )
    caption = say("No word can use the square between QZ and ZQ, so it is claimed.")
    return Step(say("Claim a square that must stay empty"), text, "QZ#ZQ", caption)


def _challenging() -> Step:
    text = say(
        "Your opponent accepts the claim, or shows a word that fits. That takes your point away,"
        " scores them {points} and ends your turn.",
        points=CHALLENGE_POINTS,
    )
    return Step(
        say("Challenge a wrong claim"),
        text,
        say_in("a row of squares: capitals are ink, small letters pencil", "apprENTICE"),
        say("APPRENTICE puts an R before ENTICE, so that claim was wrong."),
    )


def _winning(game: Game) -> Step:
    text = sentences(
        say("The higher score wins when the board is full, or when both players agree to stop."),
        say(
            "If you offer to stop and the other plays on, you must write, even at the end, when"
            " every letter gives a square away."
        ),
    )
    points = game.setup.target
    target = say("The first player to reach {points} wins.", points=points) if points else ""
    clock = say("Whoever runs out of time loses.") if game.setup.clock else ""
    return Step(say("Win on points"), sentences(target, text, clock))


def good_to_know(game: Game) -> dict[str, str]:
    """The smaller rules, by their names."""
    return _spelling(game.word_list.language) | {
        say("A word in mind"): say(
            "Choose a square and press Word to write one letter of a word that you type. The rest"
            " stays your secret. Ideas suggests words, but ends your claiming for that turn."
        ),
        say("A missing word"): say(
            "If the list lacks your word, your opponent can agree to allow it."
        ),
        say("A refused letter"): say(
            "Once a letter is refused on a square, you cannot claim it that turn. If you may take"
            " hints you can, and the claim counts as a hint."
        ),
        say("Keyboard"): say(
            "Arrows choose a square and letters write. Enter goes to the buttons, arrows move"
            " among them, and Escape goes back."
        ),
    }


def _spelling(code: str) -> dict[str, str]:
    if code in ("", ENGLISH):
        return {}
    spelled = [
        say("{letter} is written {letters}.", letter=letter.lower(), letters=letters)
        for letter, letters in language_of(code).spelled.items()
    ]
    accents = say("A letter that has no key of its own is written without its accent.")
    return {say("Spelling"): sentences(accents, *spelled)}
