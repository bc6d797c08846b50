"""The rules of The Once and Future Kang, with no Qt."""
