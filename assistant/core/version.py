"""The app's version, which pyproject.toml alone states."""


def version() -> str:
    from importlib import metadata

    return metadata.version("table-assistant")
