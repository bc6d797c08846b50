"""The screens of this box."""
