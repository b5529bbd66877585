"""Running a file's reader in a process of its own, so that a crash, a hang or a bomb costs only that file."""

import base64
import contextlib
import json
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor, wait

import psutil

from deckwright.content.sources import limits
from deckwright.content.sources.limits import FailedSource, UnreadableSource
from deckwright.findings import Phrase

_GLANCE_SECONDS = 0.05


def convert_in_child(name: str, content: bytes) -> tuple[str, dict[str, bytes]]:
    """The file's Markdown, and its figures by name."""
    answer = json.loads(_output_of("child", json.dumps(name), content))
    if "refusal" in answer:
        reason = Phrase.from_json(answer["refusal"])
        raise FailedSource(reason) if answer["is_document"] else UnreadableSource(reason)
    figures = {file: base64.b64decode(data) for file, data in answer["figures"].items()}
    return answer["markdown"], figures


def page_picture(pdf: bytes, number: int) -> bytes:
    """A PNG of the page as its readers see it. Raises FailedSource."""
    return _output_of("page_picture", str(number), pdf)


def _output_of(module: str, argument: str, content: bytes) -> bytes:
    # -P keeps the working folder, which may hold the sources, off the child's import path.
    command = [sys.executable, "-P", "-m", f"deckwright.content.sources.{module}", argument]
    pipe, deadline = subprocess.PIPE, time.monotonic() + limits.SECONDS
    with psutil.Popen(command, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL) as child:
        with ThreadPoolExecutor(1) as pool:
            talking = pool.submit(child.communicate, content)
            try:
                while not wait([talking], _GLANCE_SECONDS).done:
                    _check(child, deadline)
            except BaseException:
                _end(child)
                raise
        if child.returncode:
            raise FailedSource(Phrase.of("refusal.crashed"))
    output: bytes = talking.result()[0]
    return output


def _family(child: psutil.Process) -> list[psutil.Process]:
    """On Windows, a virtual environment's interpreter is a launcher with a child of its own."""
    return [*child.children(), child]


def _check(child: psutil.Process, deadline: float) -> None:
    if time.monotonic() > deadline:
        raise FailedSource(Phrase.of("refusal.slow", most=limits.SECONDS))
    with contextlib.suppress(psutil.Error):
        if sum(each.memory_info().rss for each in _family(child)) > limits.MEMORY_BYTES:
            raise FailedSource(Phrase.of("refusal.memory", most=limits.MEMORY_BYTES // limits.MEGABYTE))


def _end(child: psutil.Process) -> None:
    with contextlib.suppress(psutil.Error):
        for each in _family(child):
            each.kill()
