"""A sister project follows its original, orders only new words, and keeps what a person corrects."""

import json
import shutil
from pathlib import Path

import pytest
from pptx import Presentation

from chatting import call, said
from deckwright import api
from deckwright.api import editing
from deckwright.api.viewing import View
from deckwright.deck.actions.translating import words
from injections_translation import answer, phrases_in, reword, sister_of
from messages_server import Answer, serving, translation_for
from projects import (
    TITLES,
    block_text,
    codes,
    deck_path,
    draw_on,
    drawn,
    edit,
    edit_spec,
    insert_block,
    page,
    receipt,
    run,
    slide_text,
    slide_titles,
    snapshot,
)


@pytest.fixture
def sister(project):
    return sister_of(project)


def test_one_order_of_words_gives_the_same_deck_in_another_language(project):
    before = snapshot(project)
    report = api.translate(project, "zh_TW", driver="agent")
    (order,) = report.orders
    assert "<d:" not in order.brief
    assert len(phrases_in(report)) == len(set(phrases_in(report)))

    sister = Path(answer(report).project)
    assert sister == project.with_name("harbour-zh-TW")
    assert slide_titles(deck_path(sister)) == [title.upper() for title in TITLES]
    notes = Presentation(deck_path(sister)).slides[4].notes_slide.notes_text_frame.text
    assert "PILOTS TRAINED" in notes
    for ours in sister.glob("svg_output/*"):
        assert (
            ours.read_text("utf-8").lower() == (project / "svg_output" / ours.name).read_text("utf-8").lower()
        )
    assert "Microsoft JhengHei" in (sister / "svg_final/02_traffic.svg").read_text("utf-8")
    assert [each["figures"] for each in receipt(sister)["pages"]] == [
        each["figures"] for each in receipt(project)["pages"]
    ]
    assert snapshot(project) == before
    assert (api.check(sister).state, api.resume(sister).written) == ("finished", ())


def test_only_changed_words_are_ordered_and_corrections_stay(project, sister):
    edit(page(sister, "staff"), "APPRENTICES", "Lehrlinge")
    edit(page(sister, "staff"), "NIGHT WATCHES", "Nachtwachen")
    edit(sister / "translation.md", "= TRAFFIC\n", "= Verkehr\n")
    assert drawn(api.resume(sister)) == ["traffic"]

    reword(project, "staff", "were shortened", "were shortened again")
    report = api.resume(sister)
    assert phrases_in(report) == ["Night watches were shortened again"]
    assert "= Nachtwachen WERE SHORTENED)" in report.orders[0].brief
    assert drawn(answer(report)) == ["staff"]
    shown = slide_text(deck_path(sister), 5)
    assert "Lehrlinge JOINED" in shown and "SHORTENED AGAIN" in shown
    assert slide_titles(deck_path(sister))[1] == "Verkehr"


def test_a_correction_made_while_an_order_is_open_stays(project, sister):
    reword(project, "staff", "Pilots", "Skippers")
    report = api.translate(project, "de")
    edit(page(sister, "staff"), "APPRENTICES", "Lehrlinge")
    edit(sister / "notes/05_staff.md", "WORKSHOP", "Werkstatt")
    assert answer(report).state == "finished"
    edit(project / "notes/05_staff.md", "Night", "Late")
    assert answer(api.translate(project, "de")).state == "finished"
    assert "Lehrlinge" in slide_text(deck_path(sister), 5)
    assert "Werkstatt\nLATE" in (sister / "notes/05_staff.md").read_text("utf-8")


def test_an_edit_beyond_words_takes_new_words_and_is_never_replaced_unasked(project, sister):
    draw_on(page(sister, "staff"), '<circle cx="1240" cy="30" r="9" fill="accent"/>')
    assert api.resume(sister).state == "finished"
    reword(project, "staff", "Pilots", "Skippers")
    assert answer(api.resume(sister)).state == "finished"
    assert "SKIPPERS" in slide_text(deck_path(sister), 5)
    reword(project, "staff", "<d:title>", "<d:kicker>Crew</d:kicker><d:title>")
    report = answer(api.resume(sister))
    assert (report.exit_code, report.stop.code) == (3, "work.hand-edit")
    assert "<circle" in page(sister, "staff").read_text("utf-8")
    assert "SKIPPERS" in api.redo(sister, 5).orders[0].brief.partition("Start again")[2]


def test_pages_come_move_and_go_with_the_plan(project, sister):
    edit(page(sister, "staff"), "APPRENTICES", "Lehrlinge")
    insert_block(project, "Traffic")
    edit_spec(project, block_text(project, "Dredging"), "")
    stopped = api.resume(sister)
    assert (stopped.stop.code, stopped.command) == ("original.unfinished", ["continue", str(project)])
    api.resume(project, yes=True)
    report = api.resume(sister)
    assert phrases_in(report) == ["Weather", "Gales closed the entrance", "Fog delayed the morning boat"]
    assert answer(report).state == "finished"
    assert slide_titles(deck_path(sister)) == ["HARBOUR REVIEW", "WEATHER", "TRAFFIC", "BERTHS", "STAFF"]
    assert "Lehrlinge" in slide_text(deck_path(sister), 5)
    assert len(list(sister.glob("original/svg_output/*"))) == 5


def test_referenced_labels_are_translated_and_values_stay_copied(tmp_path):
    (tmp_path / "sales.csv").write_text("Region,Revenue\nNorth,120\nSouth,95\nEast,60\nWest,31\n", "utf-8")
    project = Path(api.new(tmp_path / "sales.csv", folder=tmp_path, name="q3", yes=True).project)
    sister = sister_of(project)

    def plotted():
        slides = Presentation(deck_path(sister)).slides
        plot = next(shape.chart for slide in slides for shape in slide.shapes if shape.has_chart).plots[0]
        return dict(zip(plot.categories, plot.series[0].values, strict=True))

    assert plotted() == {"NORTH": 120, "SOUTH": 95, "EAST": 60, "WEST": 31}
    edit(project / "sources/sales.csv", "South,95", "South,97")
    assert api.translate(project, "de").state == "finished"
    edit(project / "sources/sales.csv", "West", "Islands")
    report = api.translate(project, "de")
    assert phrases_in(report) == ["Islands"]
    answer(report)
    assert plotted() == {"NORTH": 120, "SOUTH": 97, "EAST": 60, "ISLANDS": 31}


def test_referenced_ratings_keep_their_marks_in_the_new_language(tmp_path):
    (tmp_path / "work.csv").write_text(
        "Stream,State,Days\nQuay,On track,12\nCrane,Late,30\nRoad,Late,7\n", "utf-8"
    )
    project = Path(api.new(tmp_path / "work.csv", folder=tmp_path, name="works", yes=True).project)
    (table,) = (each for each in project.glob("svg_output/*") if "<d:table" in each.read_text("utf-8"))
    edit(table, "<d:table", '<d:table status="State"')
    report = answer(
        api.translate(project, "de", driver="agent"), lambda reply: reply.replace(". LATE", ". Verzug")
    )
    assert report.state == "finished"
    assert "Verzug" in slide_text(deck_path(Path(report.project)), int(table.name[:2]))


def test_a_changed_figure_is_sent_back_alone(project):
    report = answer(
        api.translate(project, "de", driver="agent"), lambda reply: reply.replace("12%", "21%", 1)
    )
    assert (codes(report), len(phrases_in(report))) == ({"words.figure"}, 1)


def test_a_figure_that_a_person_changes_is_asked_about(sister):
    edit(page(sister, "traffic"), "12%", "21%")
    report = api.resume(sister)
    assert (report.exit_code, "translated.figure" in codes(report)) == (3, True)
    api.accept(sister, "their market differs")
    assert api.resume(sister).state == "finished"


def test_a_long_deck_has_several_orders_that_are_answered_in_any_order(project, monkeypatch):
    monkeypatch.setattr(words, "_MOST_BYTES", 250)
    report = api.translate(project, "de", driver="agent")
    assert len(report.orders) > 2
    rest = answer(report._replace(orders=report.orders[1:2]))
    assert [each.write for each in rest.orders] == [
        each.write for each in report.orders if "_2" not in each.write
    ]
    sister = Path(answer(rest).project)
    assert slide_titles(deck_path(sister)) == [title.upper() for title in TITLES]


def test_claude_translates_in_one_request_and_shortens_what_does_not_fit(project):
    long = "DIE BELEGSCHAFT DES HAFENS " * 80

    def script(request):
        if request.page:
            previous = request.text.partition("<svg")[2].partition("</svg>")[0]
            return Answer(f"Here it is:\n<svg{previous.replace(long.strip(), 'Personal')}</svg>")
        return Answer(
            "Gladly:\n```\n" + translation_for(request.text).replace(". STAFF", f". {long}") + "```"
        )

    with serving() as server:
        server.script = script
        sister = Path(api.translate(project, "de").project)
        assert [each.file for each in server.requests] == [
            "translation/words_1.md",
            "svg_output/05_staff.svg",
        ]
        assert slide_titles(deck_path(sister))[4] == "Personal"
        reword(project, "staff", "Pilots", "Skippers")
        assert api.resume(sister).state == "finished"
        assert [each.page for each in server.requests[2:]] == [0]
    assert slide_titles(deck_path(sister))[4] == "Personal"


def test_what_was_accepted_in_the_original_is_not_repaired(project):
    draw_on(page(project, "staff"), '<rect x="1230" y="10" width="40" height="40" fill="#FF00AA"/>')
    api.accept(project, "the partner's colour")
    assert [each["code"] for each in receipt(sister_of(project))["accepted"]] == ["style.off-palette"]


def test_the_files_alone_say_whose_sister_it_is(project, sister, tmp_path):
    shutil.rmtree(sister / ".deckwright")
    (sister / "origins.json").unlink()
    assert api.resume(sister).state == "finished"
    reword(project, "dredging", "neap", "spring")
    assert phrases_in(api.resume(sister)) == ["Dredge on spring tides"]


def test_a_sister_that_is_moved_alone_still_exports(sister, tmp_path):
    moved = shutil.move(sister, tmp_path / "elsewhere" / "hafen")
    report = api.export(moved)
    assert (report.results, [each.code for each in report.findings]) == (
        ("exports/hafen.pptx",),
        ["original.absent"],
    )


def test_the_web_page_shows_and_corrects_a_sister(sister):
    view = View(sister)
    shown = view.page("staff")
    title = next(index for index in shown.correctable if shown.elements[index].text == "STAFF")
    assert (view.outline.language, view.outline.plan) == ("de", None)
    assert [each.text for each in view.figures("traffic")] == ["12%"]
    editing.correct_text(sister, shown.entry.digest, "staff", title, "STAFF", "Personal")
    api.resume(sister)
    assert slide_titles(deck_path(sister))[4] == "Personal"


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"language": "de"}, "the builtin driver .* cannot translate"),
        ({"language": "German", "driver": "agent"}, "not a language tag"),
        ({"language": "EN", "driver": "agent"}, "in en already"),
        ({"language": "de", "driver": "agent", "name": "harbour"}, "already exists"),
        ({"language": "de", "driver": "agent", "name": "../up"}, "cannot be a folder name"),
    ],
)
def test_bad_usage_makes_nothing(project, options, cause):
    with pytest.raises(api.UsageError, match=cause):
        api.translate(project, **options)
    assert list(project.parent.iterdir()) == [project]


def test_only_a_finished_original_is_translated(project, sister):
    with pytest.raises(api.UsageError, match="is a translation itself"):
        api.translate(sister, "fr")
    insert_block(project, "Traffic")
    with pytest.raises(api.UsageError, match="before it is translated: deckwright confirm"):
        api.translate(project, "fr", driver="agent")


def test_keep_wording_refuses_another_language(project, tmp_path):
    with pytest.raises(api.UsageError, match=r"which are in en.* deckwright translate PROJECT --lang de"):
        api.new(deck_path(project), folder=tmp_path / "new", keep_wording=True, language="de")
    report = api.new(
        deck_path(project), folder=tmp_path / "new", keep_wording=True, language="en-GB", yes=True
    )
    assert slide_titles(deck_path(sister_of(Path(report.project))))[4] == "STAFF"


def test_the_command_line_and_mcp_offer_it(project):
    result = run("translate", project, "--lang", "de", "--driver", "agent", "--json")
    assert (result.code, json.loads(result.out)["orders"][0]["write"]) == (4, "translation/words_1.md")
    order = said(call(project.parent, "translate", project="harbour", language="de"))
    assert order.endswith('`submit`, with project "harbour-de"')
    files = {"translation/words_1.md": translation_for(order)}
    assert "harbour-de.pptx" in said(call(project.parent, "submit", project="harbour-de", files=files))
