"""The one exception that users see."""


class UserError(Exception):
    """A problem that the user can mend. The message says how, and is shown without a traceback."""
