"""Words that tell how a list is laid out, in the languages that lists most often come in."""


def _set(words: str) -> frozenset[str]:
    return frozenset(words.split())


WORD_HEADINGS = _set(
    "word words wordlist headword keyword keywords term terms lemma spelling spellings vocabulary "
    "vocab wort wörter wortliste vokabel vokabeln wortschatz mot mots vocabulaire "
    "palabra palabras vocabulario parola parole palavra woord woorden kelime słowo слово "
    "nouns verbs adjectives noms verbes sustantivos verbos nomen verben lernwörter"
)
LANGUAGES = _set(
    "english french german spanish italian portuguese dutch latin polish russian turkish "
    "hebrew arabic greek chinese japanese korean ukrainian swedish welsh "
    "anglais français francais allemand espagnol englisch französisch deutsch spanisch "
    "inglés ingles francés frances alemán aleman español espanol italiano"
)
_OTHER_HEADINGS = _set(
    "meaning definition translation score frequency freq count rank note notes type pos example "
    "sentence level category gender front back id week date topic theme pupil student unit "
    "bedeutung übersetzung wortart beispiel "
    "définition traduction sens exemple significado definición traducción ejemplo"
)
HEADINGS = WORD_HEADINGS | LANGUAGES | _OTHER_HEADINGS
DAYS = (
    _set("monday tuesday wednesday thursday friday"),
    _set("lundi mardi mercredi jeudi vendredi"),
    _set("lunes martes miércoles jueves viernes"),
    _set("montag dienstag mittwoch donnerstag freitag"),
)
# What a number follows in a label such as "Week 1".
PARTS = _set(
    "week day list set unit lesson group semaine jour liste leçon semana día lista lección "
    "woche tag lektion"
)
TOTALS = _set("Total Totals Sum Summe Gesamt Totaal Totale Toplam")  # in lower case, a word

# With what stands before a verb in a vocabulary list, and r, e and s for der, die and das.
ARTICLES = _set(
    "the a an to der die das ein eine sich le la les un une des du se el los las una unos unas "
    "il lo gli i uno o os as um uma de het een en ett r e s"
)
ELIDED = ("l'", "l’", "s'", "s’", "un'", "un’")
CONJUNCTIONS = _set("and or & et ou und oder y")
# Prose and meanings are full of these, and a list has each once at most.
LITTLE_WORDS = (
    ARTICLES
    | CONJUNCTIONS
    | _set(
        "of in on at for with by from that which who is are was were be it he she we they you "
        "this not qui que est dans pour sur ist zu von mit für nicht es con para por del"
    )
)
GRAMMAR_TAGS = _set("m f n v m. f. n. v. nm nf adj adj. adv adv. pl pl. prep. conj. pron.")
