"""One writer at a time."""

from collections.abc import Iterator
from contextlib import contextmanager

from deckwright.findings import Failure, Finding
from deckwright.workflow.project.files import RECORDS_FOLDER, Project

PATIENCE_SECONDS = 2


@contextmanager
def writing(project: Project) -> Iterator[None]:
    """Holds the project's lock. The system frees it when a process dies, so it is never left stale."""
    from filelock import FileLock, Timeout

    folder = project.root / RECORDS_FOLDER
    folder.mkdir(exist_ok=True)
    lock = FileLock(folder / "lock", timeout=PATIENCE_SECONDS)
    try:
        lock.acquire()
    except Timeout:
        raise Failure(Finding.of("project.busy")) from None
    try:
        project.clear_drafts()
        yield
    finally:
        project.clear_drafts()
        lock.release()
