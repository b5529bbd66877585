"""The web page's failures."""

import socket


def busy_port(project, stack):
    taken = stack.enter_context(socket.create_server(("127.0.0.1", 0)))
    return {"env": {"DECKWRIGHT_PORT": str(taken.getsockname()[1])}}
