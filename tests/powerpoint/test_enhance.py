import json
import shutil
import sys
import wave
from pathlib import Path

import pytest
from pptx import Presentation

from deckwright import api
from deckwright.powerpoint.writing.effects import ENTRANCES, TRANSITIONS
from office_files import changed_parts, monthly_deck, new_schema_errors, parts, result, text_box
from projects import codes, deck_path, draw_on, edit, page, run
from support import program, shared


@pytest.fixture
def deck(tmp_path):
    return monthly_deck(tmp_path / "talk.pptx")


def enhanced(deck, folder, **options):
    for name in ("notes", "animations"):
        if name in options:
            text, options[name] = options[name], folder / f"{name}.txt"
            options[name].write_text(text if isinstance(text, str) else json.dumps(text), "utf-8")
    return api.enhance(deck, folder=folder / "projects", **options)


def found(deck, number, path):
    return Presentation(deck).slides[number - 1].element.xpath(path)


def silence(path, seconds):
    with wave.open(str(path), "wb") as sound:
        sound.setparams((1, 2, 8000, 0, "NONE", ""))
        sound.writeframes(bytes(16_000 * seconds))
    return path


def test_notes_change_no_slide_and_move_nothing(tmp_path):
    original = shared("sources/test.pptx")
    new = result(
        enhanced(original, tmp_path, notes="# Slide 2\nR&D <first>\n\n# A chart to test parsing\n图表")
    )
    notes = [
        each.has_notes_slide and each.notes_slide.notes_text_frame.text for each in Presentation(new).slides
    ]
    assert notes == [False, "R&D <first>", False, "图表", False, False]
    assert all(name.endswith((".rels", "].xml", "presentation.xml")) for name in changed_parts(original, new))
    assert not new_schema_errors(original, new)


def test_motion_changes_only_the_slides(tmp_path):
    original = shared("sources/test.pptx")
    outcome = run(
        "enhance", original, "--transition", "push", "--animate", "fly", "-o", "new.pptx", cwd=tmp_path
    )
    new = tmp_path / "new.pptx"
    assert outcome.code == 0
    assert changed_parts(original, new) == {f"ppt/slides/slide{number}.xml" for number in range(1, 7)}
    assert found(new, 2, "p:transition/p:push/@dir") == ["l"]
    assert set(found(new, 2, ".//p:spTgt/@spid")) == set(found(new, 2, ".//p:cNvPr/@id")[2:])
    assert not new_schema_errors(original, new)


def test_every_effect_passes_the_schema(tmp_path):
    deck, slides = Presentation(), {}
    for number, (transition, entrance) in enumerate(zip(TRANSITIONS, [*ENTRANCES] * 2, strict=False), 1):
        deck.slides.add_slide(deck.slide_layouts[1]).placeholders[1].text = "One\nTwo"
        slides[str(number)] = {
            "transition": {"effect": transition, "duration": number % 2},
            "animation": {"effect": entrance, "trigger": "after-previous"},
        }
    deck.save(original := tmp_path / "all.pptx")
    report = enhanced(original, tmp_path, animations={"slides": slides})
    assert not report.findings and not new_schema_errors(original, result(report))
    ids = found(result(report), 2, ".//p:cTn/@id")
    assert len(ids) == len(set(ids)) and set(found(result(report), 2, ".//p:pRg/@st")) == {"0", "1"}


def test_a_recording_plays_and_then_the_slide_moves_on(deck, tmp_path):
    first = result(enhanced(deck, tmp_path, audio=[silence(tmp_path / "slide2.wav", 3)], transition="fade"))
    assert (found(first, 1, "p:transition/@advTm"), found(first, 2, "p:transition/@advTm")) == ([], ["3700"])
    assert found(first, 2, ".//p:audio//p:spTgt/@spid") == found(first, 2, ".//p:pic//p:cNvPr/@id")
    assert not new_schema_errors(deck, first)
    again = result(enhanced(first, tmp_path, audio=[silence(tmp_path / "2.wav", 1)]))
    assert found(again, 2, "p:transition[p:fade]/@advTm") == ["1700"]
    assert sum(name.endswith(".wav") for name in parts(again)) == len(found(again, 2, ".//p:audio")) == 1


@pytest.mark.parametrize("arguments", ["--stdin -w {out}", "-f {text} --stdout"])
def test_a_speech_command_reads_the_notes_as_mere_text(deck, tmp_path, arguments):
    program("espeak-ng")
    notes = f"# 1\nWelcome; $(touch {tmp_path}/ran) --version"
    report = enhanced(deck, tmp_path, notes=notes, speak=f"espeak-ng {arguments}")
    with wave.open(str(next(Path(report.project).glob("narration/spoken/*")))) as sound:
        length = 1000 * sound.getnframes() / sound.getframerate()
    assert int(found(result(report), 1, "p:transition/@advTm")[0]) == pytest.approx(length + 700, abs=2)
    assert 1000 < length < 60_000 and not (tmp_path / "ran").exists()


def test_a_command_that_came_with_a_project_is_not_run(deck, tmp_path):
    project = Path(enhanced(deck, tmp_path, notes="# 1\nHello").project)
    (project / "narration").mkdir()
    (project / "narration/command.txt").write_text(f"touch {tmp_path}/ran")
    assert codes(api.resume(project)) == {"speech.failed"} and not (tmp_path / "ran").exists()


def test_animations_that_a_slide_has_are_kept(deck, tmp_path):
    first = result(enhanced(deck, tmp_path, animate="wipe"))
    report = enhanced(first, tmp_path, animate="fade")
    assert not changed_parts(first, result(report)) and "keeps them" in report.notices[0]


def test_a_generated_deck_follows_its_animations_file(project):
    assert not found(deck_path(project), 5, "p:timing|p:transition")
    circles = (
        '<circle cx="1200" cy="300" r="9" fill="accent"/><circle cx="1200" cy="330" r="9" fill="accent"/>'
    )
    draw_on(page(project, "staff"), f'<g id="full-moon">{circles}</g>')
    moon = {"effects": [{"effect": "entrance_bounce", "duration": 0.6}, {"effect": "emphasis_spin"}]}
    settings = {
        "defaults": {"transition": {"effect": "push"}},
        "slides": {"05_staff": {"groups": {"full-moon": moon}}},
    }
    (project / "animations.json").write_text(json.dumps(settings))
    report = api.export(project)
    assert [each.code for each in report.findings].count("motion.skipped") == 2
    assert set(found(result(report), 5, ".//p:spTgt/@spid")) == set(
        found(result(report), 5, ".//*[@name='Full moon']/@id")
    )
    assert found(result(report), 5, ".//p:animEffect//p:cTn/@dur") == ["600"]


def test_a_kicker_stays_still_whatever_it_is_called_and_a_name_makes_no_heading(project, tmp_path):
    edit(page(project, "staff"), "<d:title>", "<d:kicker>People</d:kicker><d:title>")
    deck = Presentation(result(api.export(project)))
    (kicker,) = (
        each for each in deck.slides[4].shapes if each.has_text_frame and each.text.lower() == "people"
    )
    kicker.name = "Dachzeile"
    remark = text_box(deck.slides[4], "Filmed with captions", (1, 6, 4, 1))
    remark.name = "Subtitles and sound"
    deck.save(tmp_path / "talk.pptx")
    moving = found(result(enhanced(tmp_path / "talk.pptx", tmp_path, animate="fade")), 5, ".//p:spTgt/@spid")
    assert str(remark.shape_id) in moving and str(kicker.shape_id) not in moving


def test_a_project_can_be_enhanced_in_place(project, tmp_path):
    before = shutil.copy(deck_path(project), tmp_path / "before.pptx")
    new = result(api.enhance(project, transition="fade", audio=[silence(tmp_path / "1.wav", 1)]))
    assert found(new, 1, "p:transition[p:fade]/@advTm") == ["1700"] and not new_schema_errors(before, new)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({}, "say what to add"),
        ({"transition": "fad"}, "did you mean fade"),
        ({"speak": "no-such-voice"}, "no program"),
    ],
)
def test_a_wrong_request_makes_no_project(deck, tmp_path, options, message):
    with pytest.raises(api.UsageError, match=message):
        enhanced(deck, tmp_path, **options)
    assert not (tmp_path / "projects").exists()


def test_speech_is_made_once_and_never_by_status(deck, tmp_path):
    calls, sound = tmp_path / "calls", silence(tmp_path / "sound.wav", 1)
    (voice := tmp_path / "voice.py").write_text(
        f"import shutil, sys\nopen({str(calls)!r}, 'a').write(sys.stdin.read())\n"
        f"shutil.copy({str(sound)!r}, sys.argv[1])"
    )
    command = f'"{sys.executable}" "{voice}" {{out}}'
    project = Path(enhanced(deck, tmp_path, notes="# 1\nA\n# 2\nB", speak=command).project)
    (project / "notes/total.md").write_text("# 1\nA\n# 2\nC")
    assert (api.status(project).stop.code, calls.read_text()) == ("speech.stale", "AB")
    assert (api.resume(project).state, calls.read_text()) == ("finished", "ABC")


def test_a_new_recording_replaces_one_of_another_kind(deck, tmp_path):
    project = enhanced(deck, tmp_path, audio=[silence(tmp_path / "1.wav", 1)]).project
    # MPEG-1 layer 3 frames of 128 kbit/s at 44.1 kHz.
    (tmp_path / "1.mp3").write_bytes((b"\xff\xfb\x90\x00" + bytes(413)) * 100)
    new = result(api.enhance(project, audio=[tmp_path / "1.mp3"]))
    assert [name[-4:] for name in parts(new) if name.startswith("ppt/media/media")] == [".mp3"]
