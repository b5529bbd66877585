"""The files that vouch for a project, such as its receipt. They are on the disk only after a run has ended well."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress

from deckwright.workflow.catalog.model import Stage
from deckwright.workflow.project.files import Project, json_bytes


@contextmanager
def held_back(project: Project, stages: list[Stage]) -> Iterator[None]:
    """Takes them off the disk until `project.release()`, since a run that is killed cannot clear up after itself."""
    for file in _files(stages):
        project.hold_back(file)
    try:
        _unlink(project, stages)
        yield
    except BaseException:
        remove(project, stages)
        raise


def remove(project: Project, stages: Iterable[Stage]) -> None:
    """After a failure, which is the one to report."""
    with suppress(OSError):
        _unlink(project, stages)


def _unlink(project: Project, stages: Iterable[Stage]) -> None:
    for path in map(project.path, _files(stages)):
        try:
            path.unlink(missing_ok=True)
        except PermissionError:
            # Its folder is read-only, or another program has it open.
            path.write_bytes(json_bytes({"status": "withdrawn"}))
            raise


def _files(stages: Iterable[Stage]) -> set[str]:
    return {file for stage in stages if stage.vouches for file in stage.writes}
