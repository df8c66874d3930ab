"""Makes the lists of the languages besides English. docs/word-list.md explains the rules."""
