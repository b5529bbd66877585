"""Time every operation through the command line, the Python API and MCP, on a small deck and a large one."""

import argparse
import os
import shutil
import tempfile
import time
from pathlib import Path

import anyio
from mcp import Client, StdioServerParameters
from PIL import Image
from speed import DECKWRIGHT, creating, measured

from deckwright import api

#: Each starts from a finished project in which one page has been edited by hand.
#: For each: the command's words after the project, the API call, and the MCP tool with its arguments.
OPERATIONS = {
    "status": (["status"], api.status, ("status", {})),
    "check": (["check"], api.check, ("check", {})),
    "continue": (["continue"], api.resume, ("continue", {})),
    "confirm": (["confirm"], api.confirm, None),
    "history": (["history", "3"], lambda project: api.history(project, 3), ("history", {"page": "3"})),
    "redo": (["redo", "3"], lambda project: api.redo(project, 3), ("redo", {"page": "3"})),
    "restore": (["restore", "3"], lambda project: api.restore(project, 3), ("restore", {"page": "3"})),
    "export": (["export"], api.export, ("export", {})),
    "export --pdf": (
        ["export", "--pdf"],
        lambda project: api.export(project, pdf=True),
        ("export", {"pdf": True}),
    ),
    "export --png": (["export", "--png"], lambda project: api.export(project, png=True), None),
}


def edited_copy(original: Path) -> Path:
    copy = original.parent / "trial" / original.name
    shutil.rmtree(copy, ignore_errors=True)
    shutil.copytree(original, copy)
    with next(copy.glob("svg_output/03_*")).open("a") as page:
        page.write("<!-- edited -->")
    return copy


async def time_all(original: Path) -> None:
    served = edited_copy(original).parent
    server = StdioServerParameters(
        command=DECKWRIGHT[0], args=["mcp", "--dir", str(served)], env=dict(os.environ)
    )
    async with Client(server) as client:
        # The API and the server stay running, so their imports are paid for once.
        api.check(edited_copy(original))
        await client.call_tool("check", {"project": original.name})
        for name, (words, call, tool) in OPERATIONS.items():
            seconds = [measured([*DECKWRIGHT, words[0], edited_copy(original), *words[1:]])[0]]
            project, start = edited_copy(original), time.perf_counter()
            call(project)
            seconds.append(time.perf_counter() - start)
            if tool:
                project, start = edited_copy(original), time.perf_counter()
                result = await client.call_tool(tool[0], {"project": project.name, **tool[1]})
                assert not result.is_error, result
                seconds.append(time.perf_counter() - start)
            print(f"{original.name:<10}{name:<14}" + "".join(f"{each:>8.2f}" for each in seconds), flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pages", type=int, nargs="+", default=[20, 200])
    sizes = parser.parse_args().pages
    print(f"{'Seconds':<24}{'CLI':>8}{'API':>8}{'MCP':>8}")
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        Image.effect_noise((1600, 1000), 30).convert("RGB").save(folder / "photo.jpg")
        for pages in sizes:
            creating(folder, pages)
            anyio.run(time_all, folder / f"pages{pages}")


if __name__ == "__main__":
    main()
