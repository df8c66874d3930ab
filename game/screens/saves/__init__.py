"""What Share, My games, Backup and the opening of links and files say and do."""
