"""Short ways to read a scrap of SVG."""

import io
from pathlib import Path

import pytest
from PIL import Image

from deckwright.findings import Failure
from deckwright.page.svg.document import Document
from deckwright.scene.nodes import Group
from deckwright.scene.page import PageSetting

NOWHERE = Path(__file__).parent / "no-such-project"


def svg(body, root='viewBox="0 0 1280 720"'):
    namespaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    return f"<svg {namespaces} {root}>{body}</svg>"


def read_file(content, project=NOWHERE, **setting):
    content = content.encode() if isinstance(content, str) else content
    return Document(content, PageSetting(project / "svg_output", project, **setting)).page()


def read(body, project=NOWHERE, **setting):
    return read_file(svg(body), project, **setting)


def leaves(page):
    return [node for node in page.walk() if not isinstance(node, Group)]


def only(body, project=NOWHERE, **setting):
    """The one node that a faultless scrap draws."""
    page = read(body, project, **setting)
    assert page.findings == []
    (node,) = leaves(page)
    return node


def codes(page):
    return [finding.code for finding in page.findings]


def refusal(content, project=NOWHERE):
    with pytest.raises(Failure) as raised:
        read_file(content, project)
    return raised.value.finding


def near(*numbers, within=0.01):
    return pytest.approx(numbers, abs=within)


def picture(kind="PNG", size=(40, 20), mode="RGB", **options):
    saved = io.BytesIO()
    Image.radial_gradient("L").resize(size).convert(mode).save(saved, kind, **options)
    return saved.getvalue()


def project_with(folder, files):
    (folder / "svg_output").mkdir(parents=True, exist_ok=True)
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return folder
