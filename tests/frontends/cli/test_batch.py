"""Many projects in one export."""

import json
import os
import shutil
import subprocess
import sys
import time
from contextlib import ExitStack

import pytest

from projects import TITLES, command, deadly_workers, deck_path, receipt, run, slide_titles, snapshot


def copies(project, count):
    """Each has a name of its own, and so no deck yet."""
    shutil.rmtree(project / "exports")
    (project / "validation/receipt.json").unlink()
    return [shutil.copytree(project, project.parent / "many" / f"p{number:02}") for number in range(count)]


def wait_for(condition):
    deadline = time.monotonic() + 90
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def test_one_broken_project_does_not_stop_the_rest_and_equal_names_do_not_collide(project, tmp_path):
    broken, sound = copies(project, 2)
    twin = shutil.copytree(sound, tmp_path / "other/P01")
    (broken / "svg_output/05_staff.svg").write_text("<svg", "utf-8")
    result = run("export", broken, sound, tmp_path / "nowhere", twin, "-o", tmp_path / "out", "--json")
    assert [each["state"] for each in result.json["projects"]] == [
        "blocked",
        "finished",
        "blocked",
        "finished",
    ]
    assert (result.code, sorted(snapshot(tmp_path / "out"))) == (1, ["P01-2.pptx", "p01.pptx"])

    again = run("export", broken, sound)
    assert [line.split()[:2] for line in again.out.splitlines()[1:3]] == [
        ["blocked", "5"],
        ["unchanged", "5"],
    ]
    assert again.out.splitlines()[-1] == "1 blocked, 1 unchanged"


def test_a_project_that_kills_every_worker_costs_only_itself(project, tmp_path):
    projects = copies(project, 5)
    result = run("export", *projects, "--jobs", "2", "--json", env=deadly_workers(tmp_path, 99, "p01"))
    assert [each["stop"] and each["stop"]["failure"] for each in result.json["projects"]] == [
        None,
        "worker-died",
        None,
        None,
        None,
    ]
    assert (result.code, (tmp_path / "deaths").read_text()) == (1, "xx")


def test_a_killed_batch_leaves_no_worker_and_resumes(project):
    projects = copies(project, 12)
    batch = subprocess.Popen(command("export", *projects), stdout=subprocess.PIPE)
    wait_for(lambda: len(list(project.parent.glob("many/*/.deckwright/verdict"))) and receipt(projects[3]))
    batch.kill()
    # The pipe closes only when the workers, which share it, have gone too.
    batch.communicate(timeout=30)
    summary = run("export", *projects, "--json").json["summary"]
    assert set(summary) == {"unchanged", "exported"}
    assert all(slide_titles(deck_path(each)) == TITLES for each in projects)


@pytest.mark.skipif(os.name == "nt", reason="starts and kills POSIX processes")
def test_a_cluster_finishes_when_one_of_its_two_workers_is_killed(project, tmp_path):
    projects, address_file = copies(project, 12), tmp_path / "scheduler.json"
    local = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
    with ExitStack() as stack:

        def start(*arguments, **options):
            process = stack.enter_context(
                subprocess.Popen(arguments, stderr=subprocess.DEVNULL, cwd=tmp_path, **options)
            )
            stack.callback(process.kill)
            return process

        start(
            sys.executable,
            "-m",
            "distributed.cli.dask_scheduler",
            *local,
            "--port",
            "0",
            "--scheduler-file",
            address_file,
        )
        wait_for(lambda: address_file.exists() and address_file.read_text().endswith("}"))
        address = json.loads(address_file.read_text())["address"]
        worker = [
            sys.executable,
            "-m",
            "distributed.cli.dask_worker",
            address,
            *local,
            "--no-nanny",
            "--nthreads",
            "1",
        ]
        doomed = start(*worker)
        batch = start(*command("export", *projects, "--scheduler", address, "--json"), stdout=subprocess.PIPE)
        wait_for(lambda: any(map(receipt, projects)))
        start(*worker)
        doomed.kill()
        assert not all(map(receipt, projects))
        printed, _ = batch.communicate(timeout=120)
    assert (batch.returncode, len(json.loads(printed)["projects"])) == (0, 12)
    assert all(slide_titles(deck_path(each)) == TITLES for each in projects)


@pytest.mark.parametrize(
    ("option", "file"),
    [("--pdf", "p00.pdf"), ("--png", "p00.pages/02_traffic.png"), ("--partial", "p00.partial.pptx")],
)
def test_a_batch_with_extras_skips_the_projects_whose_extras_are_current(project, option, file):
    if option == "--partial":
        (project / "svg_output/05_staff.svg").unlink()
    first, second = copies(project, 2)
    run("export", first, second, option)
    (first / "exports" / file).unlink()
    before = snapshot(second)
    reports = run("export", first, second, option, "--json").json["projects"]
    # Any run would have added to the log.
    assert snapshot(second) == before
    assert f"exports/{file}" in reports[0]["written"]
    assert f"exports/{file.replace('p00', 'p01')}" in reports[1]["results"]
