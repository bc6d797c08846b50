"""The form and the own page of each campaign that keeps a `Logbook`."""
