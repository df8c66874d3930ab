"""Whole messages, their plurals and the words inside them."""

from game.text import Word, later, listed, say, say_count, sentences, use


class Reversing:
    def gettext(self, message):
        return " ".join(reversed(message.split()))


def words_of(text):
    return [part for part in text.parts if isinstance(part, Word)]


def test_a_word_stays_a_word_through_messages_lists_and_sentences():
    text = sentences(say("Try {words}", words=listed([Word("TENT"), Word("RENT")])), "Go on!")
    assert text == "Try TENT and RENT. Go on!"
    assert words_of(text) == ["TENT", "RENT"]


def test_braces_in_a_name_are_text():
    assert say("{name} wins", name="{word}") == "{word} wins"
    assert say("{name} has {word}", name="{word}", word=Word("TENT")) == "{word} has TENT"


def test_a_count_picks_its_form():
    said = [say_count("{count} move", "{count} moves", count) for count in (0, 1, 12345)]
    assert said == ["0 moves", "1 move", "12,345 moves"]


def test_a_message_for_later_is_said_in_the_language_of_its_time():
    message = later("{name} wins")
    use("xx", Reversing())
    try:
        assert message(name="Ada") == "wins Ada"
    finally:
        use()
    assert message(name="Ada") == "Ada wins"
