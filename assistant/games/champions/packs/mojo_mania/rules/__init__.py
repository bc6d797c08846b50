"""The rules of Mojo Mania, with no Qt."""
