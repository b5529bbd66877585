"""A run that is interrupted or killed loses nothing that was paid for."""

import os
import signal
import subprocess
import sys
import time

import pytest

from deckwright import api
from deckwright.deck.drivers.claude.client import REPLIES_FOLDER
from deckwright.workflow import remedies, spending
from messages_server import Answer, serving
from projects import command, create, deck_path, write_source


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


@pytest.mark.skipif(sys.platform == "win32", reason="sends POSIX signals")
@pytest.mark.parametrize(("name", "code"), [("SIGINT", 130), ("SIGKILL", -9)])
def test_report_27_a_run_stopped_at_page_12_asks_only_for_the_rest(tmp_path, name, code):
    with serving(pages=25) as server:
        project, _ = create(tmp_path, yes=True, split=True)
        server.script = lambda request: request.page > 12 and Answer(fault="stall")
        with subprocess.Popen(
            command("continue", project, "--jobs", 3),
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        ) as process:
            try:
                wait_until(
                    lambda: len(list(project.glob("svg_output/*"))) == 12 and len(server.requests) == 17
                )
                process.send_signal(getattr(signal, name))
                assert process.wait(10) == code
            finally:
                process.kill()
        total = spending.account(project)["total"]
        assert (total["requests"], total["assumed"]) == (17, 3)
        server.script, server.requests = lambda request: None, []
        assert api.resume(project).state == "finished"
        assert sorted(request.page for request in server.requests) == list(range(13, 26))


def test_replies_that_arrived_but_were_not_yet_saved_are_not_bought_again(tmp_path, monkeypatch):
    with serving() as server:
        unbroken, _ = create(tmp_path / "unbroken", yes=True)
        project, _ = create(tmp_path)
        server.requests.clear()

        def interrupted(*arguments):
            wait_until(
                lambda: len([path for path in (project / REPLIES_FOLDER).iterdir() if not path.suffix]) == 2
            )
            raise KeyboardInterrupt

        with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
            patch.setattr(remedies, "receive", interrupted)
            api.resume(project, yes=True)
        assert (api.resume(project).state, len(server.requests)) == ("finished", 5)
        assert deck_path(project).read_bytes() == deck_path(unbroken).read_bytes()
        assert not list((project / REPLIES_FOLDER).iterdir())


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_a_terminal_takes_feedback_on_a_declined_plan(tmp_path):
    ours, theirs = os.openpty()
    os.write(ours, b"n\nLead with the risks\ny\n")
    with serving(pages=2) as server:
        arguments = command("new", write_source(tmp_path), "--theme", "paper", "--no-review")
        code = subprocess.call(arguments, cwd=tmp_path, stdin=theirs, stderr=theirs, timeout=60)
    os.close(ours)
    os.close(theirs)
    assert (code, "Lead with the risks" in server.asked("design_spec.md")[1].text) == (0, True)


def test_a_torn_line_does_not_spoil_the_ledger(tmp_path):
    spending.append(tmp_path, spending.Charge(1, "pages", "page/a", "m", 0.5))
    with (tmp_path / spending.SPENDING_FILE).open("a") as stream:
        stream.write('\n{"request": 1, "sta')
    spending.append(tmp_path, spending.Charge(2, "pages", "page/b", "m", 0.25))
    assert spending.account(tmp_path)["total"]["dollars"] == 0.75
