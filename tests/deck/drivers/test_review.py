"""The review that a model driver gets unasked, and the pictures that a writer in a chat can have."""

import pytest

from chatting import PNG, carry_out
from deckwright import api
from messages_server import Answer, page_for, review_for, serving
from projects import create, deck_path, edit, receipt, run, slide_text, write_source

REVIEW = "validation/review.json"


@pytest.fixture
def server():
    with serving(pages=3) as running:
        yield running


def test_a_deck_is_reviewed_once_and_later_edits_do_not_wait_for_another(server, tmp_path):
    server.script = lambda request: (
        request.file == REVIEW and Answer(review_for(request.text, {3: ["Use the `side` frame."]}))
    )
    project, report = create(tmp_path, yes=True, review=None)
    first_label = server.asked(REVIEW)[0].body["messages"][0]["content"][0]["text"]
    assert (report.state, first_label) == ("finished", "validation/pages.png")
    assert "another frame or component is fine" in server.asked(3)[1].text
    edit(next(project.glob("svg_output/02_*")), "pilots", "Veteran pilots")
    assert (api.export(project).state, api.resume(project).state) == ("finished", "finished")
    assert "Veteran" in slide_text(deck_path(project), 2)
    outcomes = ["passed", "changed since the review", "repaired, not reviewed again"]
    assert (list(receipt(project)["review"]["pages"].values()), len(server.asked(REVIEW))) == (outcomes, 1)
    server.script = lambda request: None
    assert (api.redo(project, "review").state, len(server.asked(REVIEW))) == ("finished", 2)
    assert set(receipt(project)["review"]["pages"].values()) == {"passed"}


def test_a_review_of_other_pages_is_sent_back(server, tmp_path):
    server.on(REVIEW, Answer('{"pages": {"other@1": []}}'))
    _, report = create(tmp_path, yes=True, review=None)
    assert (report.state, "review.invalid" in server.asked(REVIEW)[1].text) == ("finished", True)


@pytest.mark.parametrize(
    ("options", "reviews"), [((), 1), (("--no-review",), 0), (("--quick",), 0), (("--quick", "--review"), 1)]
)
def test_the_options_that_decide_on_a_review(server, tmp_path, options, reviews):
    result = run("new", write_source(tmp_path), "--yes", "--theme", "paper", *options, cwd=tmp_path)
    assert (result.code, len(server.asked(REVIEW))) == (0, reviews)


def test_a_writer_looks_at_pages_and_improves_them_before_handing_them_in(tmp_path):
    project, report = create(tmp_path, driver="agent")
    order = carry_out(project, carry_out(project, report)).orders[1]
    assert "deckwright look" in order.brief
    (project / order.write).write_text(page_for(order.brief).replace("pilots", "77% of pilots"), "utf-8")
    seen = run("look", project, "--json").json
    assert [(project / file).read_bytes()[:4] for file in seen["pictures"]] == [PNG] * 2
    assert [finding["code"] for finding in seen["findings"]] == ["fact.unsupported"]
    (project / order.write).write_text(page_for(order.brief), "utf-8")
    assert run("look", project, 2).out.splitlines() == [str(project / seen["pictures"][1])]
    second = api.resume(project).pages[1]
    assert (second.passes, second.edited, second.retries) == (True, False, [])
