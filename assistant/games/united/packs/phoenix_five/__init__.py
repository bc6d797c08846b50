"""Phoenix Five: five villains, and the campaign against them."""
