"""The one kind of error that is shown to users."""


class WordhiveError(Exception):
    """Bad input or a missing resource. The message names the cause, ready to show."""


def cause_of(error: OSError) -> str:
    """The system's reason, fit for the middle of a sentence."""
    reason = error.strerror or str(error)
    return reason[:1].lower() + reason[1:]
