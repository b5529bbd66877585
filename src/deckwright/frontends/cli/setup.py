"""The commands about the installation itself."""

import click

from deckwright.api import doctor as probes
from deckwright.frontends.cli import output
from deckwright.frontends.cli.running import json_option


@click.command(epilog="Example: deckwright doctor")
@json_option
def doctor(as_json: bool) -> int:
    """Report on libraries, fonts and credentials. Nothing is sent anywhere."""
    found = probes()
    if as_json:
        output.print_json({"checks": [probe._asdict() for probe in found]})
    else:
        for probe in found:
            output.say_checked(probe.found, probe.name, probe.detail)
    return int(any(probe.required and not probe.found for probe in found))


@click.command(epilog='Example, in ~/.bashrc: eval "$(deckwright completion bash)"')
@click.argument("shell", type=click.Choice(["bash", "zsh", "fish"]))
@click.pass_context
def completion(context: click.Context, shell: str) -> None:
    """Print the script that completes commands and options in SHELL."""
    from click.shell_completion import get_completion_class

    kind = get_completion_class(shell)
    assert kind
    click.echo(kind(context.find_root().command, {}, "deckwright", "_DECKWRIGHT_COMPLETE").source())
