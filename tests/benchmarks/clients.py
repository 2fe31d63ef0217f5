"""Visitors without a browser, light enough to have a hundred: Bokeh's protocol on a websocket."""

import asyncio
import json
from urllib.parse import urlsplit
from uuid import uuid4

from tornado.httpclient import AsyncHTTPClient
from tornado.websocket import websocket_connect

from tests.serving import PATIENCE_SECONDS, session_token


class Client:
    """`client = await Client.join(url)`. On the bare page it can only hold its `document`."""

    def __init__(self, socket):
        self.socket = socket
        self.document = None
        self.seq = 0
        self.data = {}  # all that the replies have given the scripts

    @property
    def html(self):
        return self.data.get("html", "")

    @classmethod
    async def join(cls, url):
        response = await AsyncHTTPClient().fetch(url, request_timeout=PATIENCE_SECONDS)
        html, parts = response.body.decode(), urlsplit(url)
        address = parts._replace(scheme="ws", path=parts.path.rstrip("/") + "/ws", query="")
        socket = await websocket_connect(
            address.geturl(), subprotocols=["bokeh", session_token(html)], compression_options={}
        )
        # A message is three small writes: Nagle's algorithm would add 40 ms to each.
        socket.protocol.set_nodelay(True)
        client = cls(socket)
        await client.receive("ACK")
        if 'id="session-json"' in html:
            await client.ask("hello", address=f"?{parts.query}")
        else:
            await client.send("PULL-DOC-REQ", {})
            client.document = (await client.receive("PULL-DOC-REPLY"))["doc"]
        return client

    async def ask(self, action, **args):
        """Do an action as the page's scripts would, and return Python's reply."""
        self.seq += 1
        request = {"seq": self.seq, "action": action, "args": args, "move": uuid4().hex}
        message = {"kind": "MessageSent", "msg_type": "request", "msg_data": json.dumps(request)}
        await self.send("PATCH-DOC", {"events": [message]})
        while (reply := await self.next_reply())["seq"] != self.seq:
            pass
        return reply

    async def next_reply(self):
        """Python also renders unasked, as when a result arrives."""
        while True:
            for change in (await self.receive("PATCH-DOC"))["events"]:
                if change.get("msg_type") == "reply":
                    reply = json.loads(change["msg_data"])
                    merged = self.data | reply["data"]
                    self.data = {key: value for key, value in merged.items() if value is not None}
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
