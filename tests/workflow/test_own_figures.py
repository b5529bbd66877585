"""A person who types a new number is asked once whether it is theirs."""

import os
import subprocess

import pytest

from deck.drivers.test_chat import call, said
from deckwright import api
from projects import command, edit, edit_spec, insert_block, page, receipt, run

TABLE = """\
#### Slide 99 - Moorings

- **Content**:
  | Quay | Boats | Buoys |
  |---|---|---|
  | North | 37 | 83 |
  | South | 59 | 37 |

"""


def questions(project):
    return [each for each in api.check(project).findings if each.is_question]


def type_in_page_and_notes(project):
    edit(page(project, "staff"), "Apprentices joined", "37 apprentices joined")
    (project / "notes/05_staff.md").write_text("Mention the 37 apprentices.\n", "utf-8")


def test_with_no_terminal_the_run_stops_with_the_question_and_the_command_that_answers_it(project):
    type_in_page_and_notes(project)
    stopped = run("continue", project, "--yes")
    assert (stopped.code, "edited by hand" in stopped.out, stopped.out.count("to say yes")) == (3, False, 1)
    assert run(*stopped.out.splitlines()[-1].split()[2:]).code == 0

    report = api.resume(project)
    assert (report.state, [each.own for each in report.findings if each.accepted]) == (
        "finished",
        [True, True],
    )
    (waiver,) = receipt(project)["waivers"]
    assert (waiver["own"], "?" in waiver["message"]) == (True, False)
    assert len([each for each in api.withdraw(project, waiver["id"]).findings if each.is_question]) == 2


@pytest.mark.skipif(os.name == "nt", reason="needs a pseudo-terminal")
@pytest.mark.parametrize(("answer", "code"), [("y", 0), ("", 3)])
def test_a_terminal_asks_once_and_wants_no_reason(project, answer, code):
    type_in_page_and_notes(project)
    ours, theirs = os.openpty()
    process = subprocess.Popen(command("continue", project, "--yes"), stdin=theirs, stderr=theirs)
    os.close(theirs)
    seen = b""
    while b"[y/N]" not in seen:
        seen += os.read(ours, 4096)
    os.write(ours, f"{answer}\n".encode())
    assert (process.wait(60), b"37 apprentices joined" in seen) == (code, True)
    os.close(ours)
    assert [(each.own, each.how) for each in api.waivers(project)] == [(True, "prompt")] * (code == 0)


def test_a_yes_covers_no_other_figure_and_no_other_slide(project):
    type_in_page_and_notes(project)
    api.accept(project, finding=questions(project)[0].id, mine=True)
    edit(page(project, "staff"), "Pilots trained", "37 pilots trained")
    edit(page(project, "traffic"), "kept the north quay busy", "kept 37 apprentices busy")
    assert [each.page for each in questions(project)] == [2, 5]


def test_one_cell_of_the_plan_is_accepted_alone_and_stays_so_when_its_slide_moves(project):
    insert_block(project, "Staff", TABLE)
    first, *others = questions(project)
    api.accept(project, finding=first.id, mine=True)
    insert_block(project, "Traffic")
    assert [each.id for each in questions(project)] == [each.id for each in others] != []

    api.accept(project, "from the harbour master", page="plan")
    assert api.resume(project, yes=True).state == "finished"
    assert [each["own"] for each in receipt(project)["waivers"]] == [True, False, False, False]
    edit_spec(project, "| 59 |", "| 95 |")
    assert [each.figure for each in questions(project)] == ["95"]


def test_mcp_asks_the_person_through_the_client(project):
    type_in_page_and_notes(project)
    named = {"project": project.name, "finding": questions(project)[0].id}
    assert f'finding "{named["finding"]}"' in said(call(project.parent, "continue", project=project.name))
    assert "--mine" in said(call(project.parent, "accept", **named))
    call(project.parent, "accept", {"approve": False}, **named)
    assert len(questions(project)) == 2

    call(project.parent, "accept", {"approve": True}, **named)
    assert (questions(project), api.waivers(project)[0].own) == ([], True)
    assert named["finding"] in said(call(project.parent, "waivers", project=project.name))
    call(project.parent, "withdraw", project=project.name, waiver=named["finding"])
    assert len(questions(project)) == 2
