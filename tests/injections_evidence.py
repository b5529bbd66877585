"""Faults for the matrix's rows about evidence. Each function takes the finished harbour project."""

import re

from deckwright import api
from injections_models import by_claude
from projects import block_text, create, edit, edit_spec
from sourced import SALES, project_of


def changed_figure(project):
    edit(project / "sources/text/harbour.md", "12%", "15%")


def write_revision(project, block):
    (project / "revision.md").write_text(re.sub(r".*Evidence.*\n", "", block), "utf-8")


def revision_delivered(project):
    changed_figure(project)
    api.resume(project, driver="agent")
    write_revision(project, block_text(project, "Traffic").replace("12%", "15%"))


def revision_reordered(project, stack):
    """In quick mode, with a change of wording only, so that a sound revision is all that is left to write."""
    quick, _ = create(project.parent / "quick", quick=True)
    edit(quick / "sources/harbour.md", "timetable changed", "timetable was changed")
    api.resume(quick, driver="agent")
    write_revision(quick, block_text(quick, "Traffic"))
    api.redo(quick, "revision.md")
    return quick


added_to_a_models_plan = by_claude(
    lambda project, server: edit(project / "sources/harbour.md", "- Night", "- Cooks were hired\n- Night")
)


def second_opinion(project):
    (project / "sources/memo.md").write_text(
        "**Ferries**: crossings rose 17% after the timetable changed.\n", "utf-8"
    )
    edit_spec(project, "## II.", "### Left Out\n\n- memo.md\n\n## II.")
    api.confirm(project)


def with_broken_reference(sound, attempt, project):
    return sound.replace("- **Content**", f"- **Data**: calls = log{attempt}.csv\n- **Content**", 1)


def overtaken_claim(project, stack):
    claimed, _ = project_of(project.parent, {"sales.md": SALES}, driver="builtin", yes=True)
    edit_spec(claimed, "- Regions\n", "- The North leads\n")
    api.resume(claimed, yes=True)
    edit(claimed / "sources/sales.md", "14.1", "24.1")
    api.resume(claimed)
    return claimed
