"""BG Stats, the play logger: taking in the plays of its backup, and handing it a game of ours."""
