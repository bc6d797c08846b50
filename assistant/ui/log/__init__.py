"""A table's Log: reading it, mending it, and looking back."""
