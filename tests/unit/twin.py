"""The rules again, slowly and obviously, sharing no code with the game."""

STEPS = {"across": (0, 1), "down": (1, 0)}


def name(row, column):
    return f"{'ABCDEFGHIJKLMNOPQRST'[column]}{row + 1}"


def proofs(grid, row, column, words, rules):
    """Each (letter, proof) for a blank square: lay every word in every place over it."""

    def mark(r, c):
        return grid[r][c] if 0 <= r < len(grid) and 0 <= c < len(grid[0]) else "#"

    around = [(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)]
    adjoining = [place for place in around if mark(*place).isalpha()]
    for word in words:
        if len(word) < rules.min_word:
            continue
        for direction, (dr, dc) in STEPS.items():
            for index, letter in enumerate(word):
                line = [
                    (row + dr * n, column + dc * n)
                    for n in range(-index - 1, len(word) - index + 1)
                ]
                before, *under, after = line
                if any(
                    mark(*place) not in (".", own) for place, own in zip(under, word, strict=True)
                ):
                    continue
                if adjoining and not any(place in under for place in adjoining):
                    continue
                if rules.whole_words and (mark(*before).isalpha() or mark(*after).isalpha()):
                    continue
                yield letter, f"{word} {name(*under[0])} {direction}"


class TwinGame:
    """A mutable game. `play` says whether the move was legal."""

    def __init__(self, rows, words, rules, head_start=(0, 0), target=None):
        self.grid = [list(row) for row in rows]
        self.words, self.rules = set(words), rules
        self.alphabet = set("".join(words))
        self.scores, self.to_act = list(head_start), 0
        self.target = target
        self.claimed = self.doubted = self.written = None
        self.log = []  # "pass", "claim" and "letter", for the rule of two passes
        self.last = None  # the verb of the last move
        self.refused = None  # who must write, since their pass was declined
        self.loser = None  # by resigning, or on time

    @property
    def blanks(self):
        rows = enumerate(self.grid)
        return {name(r, c): (r, c) for r, row in rows for c, mark in enumerate(row) if mark == "."}

    @property
    def over(self):
        waiting = self.claimed or self.doubted
        reached = self.target and any(score >= self.target for score in self.scores)
        ended = not waiting and (reached or not self.blanks or self.log[-2:] == ["pass"] * 2)
        return ended or self.loser is not None

    @property
    def winner(self):
        if self.loser is not None:
            return 1 - self.loser
        return None if len(set(self.scores)) == 1 else self.scores.index(max(self.scores))

    def proofs(self, place):
        """For each proof of a square, as if it were blank, its letter."""
        grid = [list(row) for row in self.grid]
        grid[place[0]][place[1]] = "."
        return {proof: letter for letter, proof in proofs(grid, *place, self.words, self.rules)}

    def play(self, move):
        verb, _, rest = move.partition(" ")
        legal = not self.over and self._play(verb, rest)
        if legal:
            self.last = verb
            if verb in ("write", "pass", "refute"):
                self.refused = None
        return legal

    def _letter_fits(self):
        return any(map(self.proofs, self.blanks.values()))

    def _play(self, verb, rest):
        if verb in ("resign", "timeout"):
            self.loser = self.to_act
        elif verb == "forfeit":  # the player who is waiting resigns
            self.loser = 1 - self.to_act
        elif verb == "allow":
            if rest in self.words or len(rest) < self.rules.min_word:
                return False
            self.words.add(rest)
            self.alphabet.update(rest)
        elif self.claimed:
            return self._answer_claim(verb, rest)
        elif self.doubted:
            return self._answer_doubt(verb, rest)
        else:
            return self._turn(verb, *rest.split())
        return True

    def _put(self, place, mark):
        self.grid[place[0]][place[1]] = mark

    def _turn(self, verb, square=None, letter=None, _direction=None):
        place = self.blanks.get(square)
        if verb == "write" and place:
            free = self.rules.bluffing and len(self.blanks) > 1
            if letter not in (self.alphabet if free else self.proofs(place).values()):
                return False
            self._put(place, letter)
            self.log.append("letter")
        elif verb == "claim" and place:
            self._put(place, "#")
            self.scores[self.to_act] += 1
            self.claimed = place
            self.log.append("claim")
        elif verb == "pass" and not (self.refused == self.to_act and self._letter_fits()):
            self.log.append("pass")
        elif verb == "decline" and self.last == "pass" and self._letter_fits():
            self.log.pop()
            self.refused = 1 - self.to_act
        elif verb == "doubt" and self.rules.bluffing and self.written:
            self.doubted = self.written
        else:
            return False
        self.written = place if verb == "write" else None
        self.to_act = 1 - self.to_act
        return True

    def _answer_claim(self, verb, proof):
        if verb == "accept":
            self.to_act = 1 - self.to_act
        elif verb == "refute" and (letter := self.proofs(self.claimed).get(proof)):
            self._put(self.claimed, letter)
            self.scores[self.to_act] += 2
            self.scores[1 - self.to_act] -= 1
        else:
            return False
        self.claimed = None
        return True

    def _answer_doubt(self, verb, proof):
        row, column = self.doubted
        if verb == "prove" and self.proofs(self.doubted).get(proof) == self.grid[row][column]:
            self.scores[self.to_act] += 1
        elif verb == "concede":
            self._put(self.doubted, ".")
            self.scores[1 - self.to_act] += 2
            self.log[-1] = "pass"
        else:
            return False
        self.doubted = None
        self.to_act = 1 - self.to_act
        return True
