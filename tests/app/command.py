"""Asking the command and its server."""

from http.client import HTTPConnection

import pytest

from corta_el_plano import cli
from tests.serving import PATIENCE_SECONDS, session_token


def get(server, path, headers=None):
    connection = HTTPConnection("127.0.0.1", server.port, timeout=PATIENCE_SECONDS)
    try:
        connection.request("GET", path, headers=headers or {})
        response = connection.getresponse()
        return response.status, response.headers, response.read()
    finally:
        connection.close()


def websocket_status(server, host, origin):
    handshake = {
        "Host": host,
        "Origin": origin,
        "Connection": "Upgrade",
        "Upgrade": "websocket",
        "Sec-WebSocket-Key": "AAAAAAAAAAAAAAAAAAAAAA==",
        "Sec-WebSocket-Version": "13",
        "Sec-WebSocket-Protocol": f"bokeh, {session_token(get(server, '/')[2].decode())}",
    }
    return get(server, "/ws", handshake)[0]


def exit_code(*arguments):
    with pytest.raises(SystemExit) as stop:
        cli.parse(arguments)
    return stop.value.code
