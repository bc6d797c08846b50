"""Put into an installed copy by the Wine trial alone: under Wine 8, Qt crashes when it reads the desktop's theme."""

from PySide6.QtGui import QGuiApplication

QGuiApplication.setDesktopSettingsAware(False)
