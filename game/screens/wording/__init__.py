"""How the page words names, moves and results."""
