"""The shell's own pages, each imported when it is first shown."""

from assistant.ui.page import Context, Page, PageSpec
from assistant.ui.place import LOG_PAGE


def _tables(context: Context) -> Page:
    from assistant.ui.home.page import HomePage

    return HomePage(context)


def _history(context: Context) -> Page:
    from assistant.ui.history.page import HistoryPage

    return HistoryPage(context)


def _rules(context: Context) -> Page:
    from assistant.ui.rules.page import RulesPage

    return RulesPage(context)


def _group(context: Context) -> Page:
    from assistant.ui.group.page import GroupPage

    return GroupPage(context)


def _settings(context: Context) -> Page:
    from assistant.ui.settings.page import SettingsPage

    return SettingsPage(context)


def _log(context: Context) -> Page:
    from assistant.ui.log.page import LogPanel

    return LogPanel(context)


HOME_PAGES = (
    PageSpec("tables", "Tables", _tables),
    PageSpec("history", "History", _history),
    PageSpec("rules", "Rules", _rules),
    PageSpec("group", "Our group", _group),
    PageSpec("settings", "Settings", _settings),
)
LOG = PageSpec(LOG_PAGE, "Log", _log)
