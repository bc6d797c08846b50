"""What goes on by itself while a game is being played."""
