import time
import zipfile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from deckwright import api
from deckwright.content.sources.limits import FailedSource
from deckwright.findings import Failure
from deckwright.powerpoint.package.opened import OpenedDeck
from deckwright.powerpoint.reading.nodes import Reader
from deckwright.powerpoint.templates.template import TemplateFile
from office_files import hand_made_deck, monthly_deck, parts, rewritten
from source_samples import docx, text_of, xlsx, zipped
from support import shared

COMPOUND = bytes.fromhex("d0cf11e0a1b11ae1") + bytes(600)
SLIDE = "ppt/slides/slide1.xml"


def other_archive(path):
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("readme.txt", "no slides")


BREAKAGES = {
    "old .ppt format": lambda path: path.write_bytes(COMPOUND),
    "encrypted; remove its password": lambda path: path.write_bytes(
        COMPOUND + "EncryptedPackage".encode("utf-16-le")
    ),
    "is damaged, or": lambda path: path.write_bytes(path.read_bytes()[:9000]),
    "not a presentation": other_archive,
    "not well-formed": lambda path: rewritten(path, {SLIDE: b"<p:sld"}),
    "document type": lambda path: rewritten(path, {SLIDE: b'<!DOCTYPE a [<!ENTITY b "c">]><a>&b;</a>'}),
    "past the limit": lambda path: rewritten(path, {"ppt/media/zeros.bin": bytes(40 * 1024**2)}),
    "does not exist": lambda path: path.unlink(),
}


@pytest.mark.parametrize("message", BREAKAGES)
def test_a_file_that_cannot_be_opened_is_refused_quickly_and_clearly(message, tmp_path):
    BREAKAGES[message](deck := monthly_deck(tmp_path / "deck.pptx"))
    folder, started = tmp_path / "projects", time.process_time()
    for route in (
        lambda: api.template(deck, folder=folder),
        lambda: api.fill(deck, tmp_path / "data.csv", folder=folder),
        lambda: api.enhance(deck, transition="fade", folder=folder),
    ):
        with pytest.raises(api.UsageError, match=message):
            route()
    assert not folder.exists() and time.process_time() - started < 3


@pytest.mark.parametrize(
    "name", ["sources/test", "templates/default_template", "templates/build_effective_agents"]
)
def test_reading_every_slide_changes_no_byte(name, tmp_path):
    deck = OpenedDeck(shared(f"{name}.pptx").read_bytes())
    assert all(Reader(deck, slide).page().nodes for slide in deck.slides())
    (tmp_path / "copy.pptx").write_bytes(deck.zipped())
    assert parts(tmp_path / "copy.pptx") == parts(shared(f"{name}.pptx"))


@pytest.fixture(scope="module")
def hand_made(tmp_path_factory):
    return hand_made_deck(tmp_path_factory.mktemp("odd") / "old.pptx").read_bytes()


@settings(max_examples=40)
@given(data=st.data())
def test_a_template_with_odd_values_is_read_or_refused(hand_made, data):
    deck = OpenedDeck(hand_made)
    sheets = [*deck.slides(), *deck.layouts()[:2], *deck.related(deck.presentation, "slideMaster")]
    elements = [each for part in sheets for each in part.tree.iter("*") if each.attrib]
    for index in data.draw(st.lists(st.integers(0, len(elements) - 1), min_size=10, max_size=30)):
        element = elements[index]
        element.set(element.keys()[-1], data.draw(st.sampled_from(["", "0", "-1", "x", "9" * 12])))
    try:
        assert set(TemplateFile(deck.zipped()).template.frames) == {"cover", "section", "content", "closing"}
    except Failure as failure:
        assert failure.finding.code in ("deck.unreadable", "template.no-title")


def strict(content):
    for family in (b"presentationml", b"drawingml", b"wordprocessingml", b"spreadsheetml", b"officeDocument"):
        content = content.replace(
            b"schemas.openxmlformats.org/%s/2006" % family, b"purl.oclc.org/ooxml/" + family
        )
    return content


def office_file(suffix, folder):
    path = folder / f"a{suffix}"
    if suffix == ".pptx":
        return monthly_deck(path)
    raised = '<w:r><w:rPr><w:vertAlign w:val="superscript"/></w:rPr><w:t>2</w:t></w:r>'
    word = docx(f"<w:p><w:r><w:t>It covers 40 m</w:t></w:r>{raised}</w:p>")
    path.write_bytes(
        word if suffix == ".docx" else xlsx(lambda book, sheet: sheet.write_row(0, 0, ["Quay", 4]))
    )
    return path


@pytest.mark.parametrize("suffix", [".pptx", ".docx", ".xlsx"])
def test_a_strict_file_and_one_whose_links_differ_in_case_read_as_the_usual_one(suffix, tmp_path):
    usual = office_file(suffix, tmp_path)
    entries, text = parts(usual), text_of(usual.name, usual.read_bytes())
    assert text_of(usual.name, zipped({name: strict(data) for name, data in entries.items()})) == text
    if suffix != ".docx":
        links = (
            entries["_rels/.rels"].replace(b"presentation.xml", b"Presentation.xml").replace(b"xl/", b"XL/")
        )
        assert text_of(usual.name, zipped(entries | {"_rels/.rels": links})) == text


def test_a_strict_deck_is_not_changed(tmp_path):
    deck = monthly_deck(tmp_path / "deck.pptx")
    rewritten(deck, {name: strict(data) for name, data in parts(deck).items()})
    with pytest.raises(api.UsageError, match=r"usual \.pptx format"):
        api.enhance(deck, transition="fade", folder=tmp_path)


@pytest.mark.parametrize("suffix", [".pptx", ".docx", ".xlsx", ".epub"])
def test_a_source_has_the_limits_of_a_deck(suffix, tmp_path):
    bomb = rewritten(office_file(suffix, tmp_path), {"zeros.bin": bytes(40 * 1024**2)})
    with pytest.raises(FailedSource, match="unpacks to 40 MB"):
        text_of(bomb.name, bomb.read_bytes())
