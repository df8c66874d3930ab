"""The words that games are played with: letters, lexicons, their index and their meanings."""
