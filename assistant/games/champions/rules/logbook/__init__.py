"""A five-scenario campaign whose log, set-up choices and own page are declared as data."""
