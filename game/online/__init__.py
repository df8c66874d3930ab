"""A game between two devices, through relays. docs/online.md explains the protocol."""
