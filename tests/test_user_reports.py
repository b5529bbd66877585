"""Faults that users of similar tools reported, tried from end to end. Most others have tests beside their code."""

import sys
import tempfile

import pytest
from pptx import Presentation
from pptx.enum.text import MSO_AUTO_SIZE

from deckwright import api
from office_files import filled, new_schema_errors, parts, result, text_box
from projects import codes, create, deck_path, edit_spec, page, run, slide_text, slide_titles

WORDS = " ".join(["Pilots trained on the simulator"] * 24)
#: With LC_ALL alone, Python takes the C locale for UTF-8.
ASCII_ONLY = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}


def test_report_3_a_web_font_in_the_plan_is_warned_of(project):
    edit_spec(project, "| heading | Arial, Microsoft YaHei |", "| heading | ZCOOL KuaiLe |")
    report = api.resume(project, yes=True)
    assert any(each.code == "style.rare-font" and "ZCOOL KuaiLe" in each.message for each in report.findings)


def test_report_4_far_too_many_words_block_a_page(project):
    page(project, "staff").write_text(
        '<svg xmlns="http://www.w3.org/2000/svg" xmlns:d="urn:deckwright"><d:title>Staff</d:title>'
        f'<d:text x="100" y="200" width="300" height="80">{WORDS}</d:text></svg>'
    )
    assert "component.overflow" in codes(api.export(project))


def test_report_4_far_too_many_words_block_a_fill_of_a_box_that_shrinks_them(tmp_path):
    deck = Presentation()
    box = text_box(deck.slides.add_slide(deck.slide_layouts[6]), "{{words}}", (1, 1, 300 / 96, 80 / 96))
    box.text_frame.auto_size = MSO_AUTO_SIZE.TEXT_TO_FIT_SHAPE
    deck.save(tmp_path / "box.pptx")
    assert "fill.overflow" in codes(filled(tmp_path / "box.pptx", {"words": WORDS}))


def test_report_17_a_timed_fade_is_guarded_and_valid(project, tmp_path):
    (before := tmp_path / "before.pptx").write_bytes(deck_path(project).read_bytes())
    (project / "animations.json").write_text(
        '{"defaults": {"transition": {"effect": "fade", "duration": 0.6}}}'
    )
    deck = result(api.export(project))
    for slide in Presentation(deck).slides:
        holders = [each.getparent().tag.partition("}")[2] for each in slide.element.xpath(".//p:transition")]
        extended = slide.element.xpath(".//p:transition[@*[namespace-uri()]]/../@Requires")
        assert (holders, extended) == (["Choice", "Fallback"], ["p14"])
    assert not new_schema_errors(before, deck)


@pytest.mark.parametrize("encoding", ["utf-8", "gb18030"])
def test_report_32_chinese_and_emoji_survive_a_locale_that_is_not_utf_8(tmp_path, encoding):
    text = "# Port 🚀\n\n## Ships\n\n- 华东地区收入增长最快\n- 海外市场保持稳定\n- 新产品开始贡献利润\n"
    (tmp_path / "报告 v2.md").write_bytes(text.encode(encoding))
    assert run("new", "报告 v2.md", "--yes", cwd=tmp_path, env=ASCII_ONLY).code == 0
    (deck,) = tmp_path.glob("projects/*/exports/*.pptx")
    assert slide_titles(deck)[0] == "Port 🚀" and "海外市场保持稳定" in slide_text(deck, 2)


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere, file names are always Unicode")
def test_report_32_a_file_name_that_the_locale_cannot_spell_is_explained(tmp_path):
    (tmp_path / "a.md").write_text("# 季度报告\n\n## 收入情况\n\n- 华东增长\n- 海外稳定\n", "utf-8")
    outcome = run("new", "a.md", "--yes", cwd=tmp_path, env=ASCII_ONLY)
    assert (outcome.code, "PYTHONUTF8=1" in outcome.out + outcome.err) == (1, True)
    assert api.resume(tmp_path / "projects/a").state == "finished"


def test_report_34_an_export_needs_no_temporary_folder(tmp_path, monkeypatch):
    def refuse():
        raise PermissionError

    monkeypatch.setattr(tempfile, "tempdir", None)
    monkeypatch.setattr(tempfile, "_get_default_tempdir", refuse)
    table = "| Quay | Ships |\n|-|-|\n| North | 12 |\n| East | 30 |\n| South | 45 |\n"
    project, _ = create(tmp_path, f"# Port\n\n## Ships\n\n{table}", yes=True)
    deck_path(project).unlink()
    assert any(name.endswith(".xlsx") for name in parts(result(api.export(project))))


@pytest.mark.parametrize("maths", ["$$\n\\frac{a}{b}\n$$", "The load is $\\frac{a}{b}$ on each berth."])
def test_report_39_a_fraction_in_a_source_is_never_shown_raw(tmp_path, maths):
    _, report = create(tmp_path, f"# Port\n\n## Load\n\n{maths}\n", yes=True)
    assert "frac" not in slide_text(result(report), 2)
    assert b"<m:f>" in parts(result(report))["ppt/slides/slide2.xml"] or "a/b" in slide_text(
        result(report), 2
    )
