"""Visitors without a browser, light enough to have a hundred: Bokeh's protocol on a websocket."""

import asyncio
import json
from urllib.parse import urlsplit
from uuid import uuid4

from tornado.httpclient import AsyncHTTPClient
from tornado.websocket import websocket_connect

from tests.serving import PATIENCE_SECONDS, session_token


def _encoded(value):
    if not isinstance(value, dict):
        return value
    return {"type": "map", "entries": [[key, _encoded(item)] for key, item in value.items()]}


def _entries(encoded):
    return dict(encoded["entries"])


class Client:
    """`client = await Client.join(url)`; `client.document` is the page's models, as JSON."""

    def __init__(self, socket):
        self.socket = socket
        self.document = None
        self.bridge = None
        self.seq = 0
        self.html = ""  # the page, as last rendered

    @classmethod
    async def join(cls, url):
        response = await AsyncHTTPClient().fetch(url, request_timeout=PATIENCE_SECONDS)
        token = session_token(response.body.decode())
        parts = urlsplit(url)
        address = parts._replace(scheme="ws", path=parts.path.rstrip("/") + "/ws").geturl()
        client = cls(await websocket_connect(address, subprotocols=["bokeh", token]))
        # A message is three small writes: Nagle's algorithm would add 40 ms to each.
        client.socket.protocol.set_nodelay(True)
        await client.receive("ACK")
        await client.send("PULL-DOC-REQ", {})
        client.document = (await client.receive("PULL-DOC-REPLY"))["doc"]
        roots = {root["attributes"].get("name"): root["id"] for root in client.document["roots"]}
        if "bridge" in roots:  # The bare page has none.
            client.bridge = {"id": roots["bridge"]}
            await client.ask("hello")
        return client

    async def ask(self, action, **args):
        """Do an action as the page's scripts would, and return Python's reply."""
        self.seq += 1
        request = {"seq": self.seq, "action": action, "args": args}
        values = _encoded({"data": request})
        values["entries"].append(["model", self.bridge])
        event = {"type": "event", "name": "data_event", "values": values}
        message = {"kind": "MessageSent", "msg_type": "bokeh_event", "msg_data": event}
        await self.send("PATCH-DOC", {"events": [message]})
        while (reply := await self.next_reply())["seq"] != self.seq:
            pass
        return reply

    async def next_reply(self):
        """Python also renders unasked, as when a result arrives."""
        while True:
            for change in (await self.receive("PATCH-DOC"))["events"]:
                if change["kind"] == "MessageSent":
                    reply = _entries(_entries(change["msg_data"]["values"])["data"])
                    self.html = reply["html"] or self.html
                    return reply

    async def send(self, kind, content):
        for part in ({"msgid": uuid4().hex, "msgtype": kind}, {}, content):
            await self.socket.write_message(json.dumps(part))

    async def receive(self, kind):
        """The content of the next message of this kind. Other kinds and buffers are dropped."""
        async with asyncio.timeout(PATIENCE_SECONDS):
            while True:
                header, _, content = [json.loads(await self._frame()) for _ in range(3)]
                for _ in range(2 * header.get("num_buffers", 0)):
                    await self._frame()
                if header["msgtype"] == "ERROR":
                    raise RuntimeError(content["text"])
                if header["msgtype"] == kind:
                    return content

    async def _frame(self):
        frame = await self.socket.read_message()
        if frame is None:
            raise ConnectionError("The server closed the websocket.")
        return frame

    def leave(self):
        self.socket.close()
