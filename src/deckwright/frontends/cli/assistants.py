"""The commands that put Deckwright in an assistant's hands."""

import os
from pathlib import Path

import click

from deckwright.frontends.cli import output


@click.command(epilog="Example: deckwright skill --dir .claude/skills")
@click.option("--dir", "folder", default="~/.claude/skills", show_default=True, help="Where skills are kept.")
@click.option("--print", "only_print", is_flag=True, help="Print the skill, and install nothing.")
def skill(folder: str, only_print: bool) -> None:
    """Install the skill with which a chat assistant makes and continues decks."""
    from deckwright.workflow.project.delivery import deliver

    content = Path(__file__).with_name("SKILL.md").read_bytes()
    if only_print:
        output.say(content.decode())
        return
    target = Path(folder).expanduser() / "deckwright" / "SKILL.md"
    if kept := deliver(content, target, origin=target):
        output.say(f"note: {kept.notice}")
    output.say(f'Installed {target}. In a fresh chat, ask for a deck, or say "continue projects/NAME".')


@click.command(epilog="Example: claude mcp add deckwright -- deckwright mcp --dir ~/decks")
@click.option("--dir", "folder", default="projects", show_default=True, help="The only folder that it uses.")
def mcp(folder: str) -> None:
    """Serve the Model Context Protocol on standard input and output."""
    from deckwright.frontends.mcp.server import server_for

    root = Path(folder).expanduser().resolve()
    root.mkdir(parents=True, exist_ok=True)
    # A document may take pictures from under the working directory, so that is this folder too.
    os.chdir(root)
    server_for(root).run()
