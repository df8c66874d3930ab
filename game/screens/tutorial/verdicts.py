"""The scenes that lessons end in."""

from game.rules.board import Square
from game.rules.game import Game
from game.rules.proof import Proof
from game.screens.scene import Scene
from game.screens.wording.narration import result
from game.study.lesson_boards import EMPTY
from game.study.reasons import why_empty
from game.text import Word, say, sentences


def letter_fits(game: Game, letter: str, proof: Proof | None) -> Scene:
    detail = sentences(
        say("{word} could lie there.", word=Word(proof.word)) if proof else "",
        say(
            "You write only one letter. The word stays in your head, and has four letters or more."
        ),
    )
    return Scene(game, say("{letter} fits", letter=letter), detail, proof=proof)


def not_empty(game: Game, square: Square, proof: Proof) -> Scene:
    detail = say("The coach shows {word} and scores 2. You lose the point.", word=Word(proof.word))
    return Scene(game, say("A word fits {square}", square=square), detail, proof=proof)


def claim_stands(game: Game) -> Scene:
    detail = sentences(why_empty(game.board, EMPTY, game.rules), say("No word may cross a claim."))
    return Scene(game, say("A point to you"), detail)


def challenge_won(game: Game, proof: Proof) -> Scene:
    word = Word(proof.word)
    detail = say("{word} fits. The coach loses the point, and it is your turn.", word=word)
    return Scene(game, say("Two points to you"), detail, proof=proof)


def wrong_claim_accepted(game: Game) -> Scene:
    detail = say("An accepted claim stands, even a wrong one. Think of a word, and challenge.")
    return Scene(game, say("The coach got away with it"), detail)


def won(game: Game) -> Scene:
    detail = say("The higher score wins when the board is full, or when both players pass.")
    return Scene(game, result(game)[0], detail)


def lost(game: Game) -> Scene:
    detail = say("Your letter ended your turn, and the coach took the point. Claim first.")
    return Scene(game, result(game)[0], detail)


def neighbour_rule(game: Game) -> Scene:
    detail = say(
        "When a square has letters next to it, a word must go through one of them. Tap any square"
        " in a game, and the shading shows where a word may lie."
    )
    return Scene(game, say("A point to you"), detail)


def kept_safe(game: Game, proof: Proof) -> Scene:
    detail = say("{word} still fits, so the coach has nothing to claim.", word=Word(proof.word))
    return Scene(game, say("A safe letter"), detail, proof=proof)


def given_away(game: Game, letter: str) -> Scene:
    detail = say("After your {letter} no word fits across. Look both ways first.", letter=letter)
    return Scene(game, say("The coach takes a point"), detail)


def trap_worked(game: Game, proof: Proof) -> Scene:
    detail = say("The longer the word, and the odder its letters, the better the trap.")
    return Scene(game, say("Your trap worked"), detail, proof=proof)
