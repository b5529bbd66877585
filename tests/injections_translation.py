"""A sister project, a translator who only shouts, and the failures of both."""

import re
import shutil
from pathlib import Path

from deckwright import api
from messages_server import serving, translation_for
from projects import draw_on, edit, page

STAFF = "svg_output/05_staff.svg"


def answer(report, change=lambda reply: reply):
    """Writes the translations that a report orders, and goes on."""
    for order in report.orders:
        Path(report.project, order.write).write_text(change(translation_for(order.brief)), "utf-8")
    return api.resume(report.project)


def phrases_in(report):
    asked = "\n".join(order.brief.partition("## The phrases")[2] for order in report.orders)
    return re.findall(r"(?m)^\d+\. (.*)", asked)


def sister_of(project, language="de"):
    report = answer(api.translate(project, language, driver="agent"))
    assert report.state == "finished", report.findings
    return Path(report.project)


def reword(project, name, old, new):
    edit(page(project, name), old, new)
    assert api.resume(project).state == "finished"


def injections(Injection):
    def in_the_sister(change):
        def inject(project, stack):
            sister = sister_of(project)
            change(project, sister)
            return sister

        return Injection(inject)

    def without_a_translation(project, stack):
        stack.enter_context(serving())
        sister = Path(api.translate(project, "de", driver="anthropic").project)
        edit(sister / "translation.md", "= STAFF\n", "")
        return sister

    def delivering(file, faulty):
        return Injection(lambda project, stack: sister_of(project), file=file, faulty=faulty)

    def with_a_new_note(project, stack):
        (project / "notes/05_staff.md").write_text("Speak of the crew.\n", "utf-8")
        api.resume(project)
        return sister_of(project)

    return {
        "original-unfinished": in_the_sister(lambda project, _: draw_on(project / STAFF, "<broken")),
        "original-absent": in_the_sister(lambda project, _: shutil.rmtree(project)),
        "original-changed": in_the_sister(lambda _, sister: (sister / "original" / STAFF).unlink()),
        "words-missing": Injection(without_a_translation),
        "words-faulty": Injection(
            with_a_new_note, file="notes/05_staff.md", faulty=lambda sound, n, p: f"THE {{{{crew{n}}}}}.\n"
        ),
        "words-figure": delivering(STAFF, lambda sound, n, p: sound.replace("PILOTS", f"{71 + n} PILOTS")),
        "translated-stale": in_the_sister(lambda _, sister: (sister / STAFF).unlink()),
        "translated-markup": delivering(
            STAFF, lambda sound, n, p: sound.replace("<d:title>", f'<d:title id="t{n}">')
        ),
    }
