"""The released names outside the games that have moved."""

MOVED: dict[str, str] = {
    "assistant.cli.code_cache": "assistant.released.retired.start_up",
    "assistant.cli.quick_enums": "assistant.released.retired.start_up",
    "assistant.core.mend.names:Group": "assistant.released.retired.names:Group",
    "assistant.core.mend.respelling": "assistant.released.retired.respelling",
}
