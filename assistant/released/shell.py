"""The released names outside the games that have moved."""

MOVED: dict[str, str] = {
    "assistant.core.mend.names:Group": "assistant.released.retired.names:Group",
    "assistant.core.mend.respelling": "assistant.released.retired.respelling",
}
