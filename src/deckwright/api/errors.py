"""An exception as one line for the person, the same in every front end."""

from deckwright.findings import Failure, UsageError

#: Anything else is a fault in Deckwright.
EXPECTED = (UsageError, Failure, OSError)


def words_of(error: Exception) -> str:
    match error:
        case UsageError():
            return str(error)
        case Failure():
            return error.finding.message
        case OSError():
            return f"{error.filename or 'a file'}: {error.strerror or error}"
    return f"a fault in Deckwright ({type(error).__name__}: {error})"
