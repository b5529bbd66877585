"""No receipt outlives a run that failed."""

import errno
import os
from pathlib import Path

import pytest
from filelock import FileLock

from deckwright import api
from deckwright.workflow.project import files, locking
from projects import deadly_workers, edit, page, receipt, run

BROKEN = OSError(errno.EIO, "I/O error")


@pytest.mark.parametrize(
    ("file", "error"),
    [
        ("harbour.pptx", KeyboardInterrupt()),
        (".png", BROKEN),
        ("progress.md", BROKEN),
        ("verdict", KeyboardInterrupt()),
    ],
)
def test_a_write_that_fails_or_is_interrupted(project, monkeypatch, file, error):
    sound = files.write_aside

    def failing(path, *arguments):
        if path.name.endswith(file):
            raise error
        sound(path, *arguments)

    edit(page(project, "staff"), "Pilots", "Skippers")
    monkeypatch.setattr(files, "write_aside", failing)
    try:
        ended = api.export(project, png=file == ".png").state
    except KeyboardInterrupt:
        ended = "blocked"
    assert (ended, receipt(project)) == ("blocked", None)


def test_a_kill_would_find_none_at_any_stage_and_an_idle_run_puts_it_back(project):
    before, seen = receipt(project), []

    class Watching(api.Listener):
        def passed(self, stage):
            seen.append(receipt(project))

    (project / ".deckwright/verdict").unlink()
    report = api.resume(project, listener=Watching())
    assert (len(seen) > 10, any(seen), report.written, receipt(project)) == (True, False, (), before)


def test_a_copy_that_cannot_be_delivered(project):
    with pytest.raises(api.UsageError, match="cannot write"):
        api.export(project, output=project / "design_spec.md/talk.pptx")
    assert receipt(project) is None
    assert (api.export(project).state, receipt(project)["status"]) == ("finished", "complete")


def test_a_batch_whose_worker_dies(project, tmp_path):
    result = run("export", project, tmp_path / "absent", env=deadly_workers(tmp_path, lives=9))
    assert ("died" in result.out, receipt(project)) == (True, None)


def test_one_that_cannot_be_removed_is_emptied(project, monkeypatch):
    def refusing(path, missing_ok=False):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES), str(path))

    edit(page(project, "staff"), "Pilots", "Skippers")
    monkeypatch.setattr(Path, "unlink", refusing)
    assert (api.resume(project).state, receipt(project)) == ("blocked", {"status": "withdrawn"})


def test_a_run_that_is_refused_for_the_projects_own_rules(project):
    (project / "recovery_matrix.yaml").write_text("failures: [", "utf-8")
    with pytest.raises(api.UsageError, match="not valid YAML"):
        api.resume(project)
    assert receipt(project) is None


def test_a_folder_that_is_no_project_is_not_touched(tmp_path):
    (tmp_path / "validation").mkdir()
    (tmp_path / "validation/receipt.json").write_text('{"paid": true}', "utf-8")
    with pytest.raises(api.UsageError, match="not a project"):
        api.resume(tmp_path)
    assert receipt(tmp_path) == {"paid": True}


def test_a_run_that_never_began_leaves_it(project, monkeypatch):
    monkeypatch.setattr(locking, "PATIENCE_SECONDS", 0)
    with FileLock(project / ".deckwright/lock"):
        assert api.export(project, pdf=True).stop.code == "project.busy"
    assert receipt(project)["status"] == "complete"
