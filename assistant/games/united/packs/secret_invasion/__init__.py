"""Secret Invasion: the Skrulls, Queen Veranke and Camp Hammond."""
