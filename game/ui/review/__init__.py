"""The graph, the letters of a square and the summary of a review."""
