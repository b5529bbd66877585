"""Help, version, completion and the doctor."""

import pytest
from click.testing import CliRunner

from deckwright.frontends.cli.commands import deckwright
from deckwright.version import __version__
from projects import run


@pytest.mark.parametrize("verb", deckwright.list_commands(None))
def test_every_command_has_help_with_an_example(verb):
    result = CliRunner().invoke(deckwright, [verb, "--help"])
    assert (result.exit_code, f"deckwright {verb}" in result.output.partition("Example")[2]) == (0, True)


def test_version():
    assert __version__ in run("--version").out


def test_completion_offers_commands_and_options():
    assert "_DECKWRIGHT_COMPLETE" in run("completion", "zsh").out
    asked = {
        "_DECKWRIGHT_COMPLETE": "bash_complete",
        "COMP_WORDS": "deckwright export --pa",
        "COMP_CWORD": "2",
    }
    assert run(env=asked).out.split() == ["plain,--partial"]


def test_the_doctor_names_what_is_missing_and_never_shows_a_key(tmp_path):
    (tmp_path / "cairocffi.py").write_text('raise OSError("no library called cairo was found")')
    machine = {
        "PYTHONPATH": str(tmp_path),
        "DECKWRIGHT_FONTS": "bundled",
        "ANTHROPIC_API_KEY": "not-a-real-key",
    }
    result = run("doctor", "--json", env=machine)
    found = {each["name"]: each["found"] for each in result.json["checks"]}
    assert (result.code, found["PDF"], found["Chinese"], found["Claude"]) == (0, False, False, True)
    assert "not-a-real-key" not in result.out
