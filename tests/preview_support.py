"""A preview server of the test's own on loopback, and headless Chromium."""

import threading
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

from deckwright.frontends.preview.server import Preview

QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]


@contextmanager
def serving(project, **options):
    """Gives the address."""
    server = Preview(str(project), **options)
    thread = threading.Thread(target=server.serve_forever, daemon=True)
    thread.start()
    try:
        yield server.url
    finally:
        server.stop()
        thread.join(30)
    assert not thread.is_alive()


@contextmanager
def chromium(executable):
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=executable, args=QUIET)
