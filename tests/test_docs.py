"""The manual agrees with the product."""

import re
import runpy
import shutil

import pytest

from deckwright.frontends.cli.commands import deckwright
from support import REPOSITORY

PAGES = [*REPOSITORY.glob("*.md"), *REPOSITORY.glob("docs/*.md")]


def test_the_generated_pages_are_current():
    for page, text_of in runpy.run_path(str(REPOSITORY / "scripts/write_references.py"))["PAGES"].items():
        assert (REPOSITORY / page).read_text("utf-8") == text_of(), "run scripts/write_references.py"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere_and_commands_have_their_options(page):
    text = page.read_text("utf-8")
    prose = re.sub(r"(?s)```.*?```|`[^`\n]*`", "", text)
    assert [
        link for link in re.findall(r"\]\((?!http|#)([^)#]+)", prose) if not (page.parent / link).exists()
    ] == []
    for verb, rest in re.findall(r"(?m)(?:^|`|init\.sh |next: )deckwright ([a-z]+)([^`#\n]*)", text):
        command = deckwright.get_command(None, verb)
        known = {
            name for parameter in command.params for name in (*parameter.opts, *parameter.secondary_opts)
        }
        assert set(re.findall(r" (--?[a-z][a-z-]*)", re.sub(r"\".*?\"", "", rest))) - {"--help"} <= known, (
            f"{verb}{rest}"
        )


def test_the_api_examples_run(tmp_path, monkeypatch):
    shutil.copytree(REPOSITORY / "examples", tmp_path / "examples")
    monkeypatch.chdir(tmp_path)
    for example in re.findall(
        r"(?s)```python\n(.*?)```", (REPOSITORY / "docs/python-api.md").read_text("utf-8")
    ):
        exec(example, {})
    assert sorted(deck.name for deck in tmp_path.glob("projects/*/exports/*")) == ["heard.pptx", "q3.pptx"]
