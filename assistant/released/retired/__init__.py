"""Code that only programs written against an earlier release still use."""
