"""A tab's websocket without Chromium, light enough to have hundreds. `browsers.py` opens them."""

import asyncio
import base64
import json
import re
from html import unescape
from urllib.parse import urlencode, urlsplit
from uuid import uuid4

from tornado.httpclient import AsyncHTTPClient
from tornado.websocket import websocket_connect

from tests.serving import PATIENCE_SECONDS, session_token

PIECE_BYTES = 300_000


class Client:
    """Talks to a visit as the page's scripts do."""

    def __init__(self, socket):
        self.socket = socket
        self.browser = None
        self.seq = 0
        self.data = {}  # all that the replies have given the scripts

    @property
    def html(self):
        return self.data.get("html", "")

    @classmethod
    async def join(cls, url):
        """Only the page and its websocket: no other file is fetched."""
        response = await AsyncHTTPClient().fetch(url, request_timeout=PATIENCE_SECONDS)
        return await cls.connect(url, response.body.decode())

    @classmethod
    async def connect(cls, url, html):
        parts = urlsplit(url)
        address = parts._replace(scheme="ws", path=parts.path.rstrip("/") + "/ws", query="")
        socket = await websocket_connect(
            address.geturl(), subprotocols=["bokeh", session_token(html)], compression_options={}
        )
        # A message is three small writes: Nagle's algorithm would add 40 ms to each.
        socket.protocol.set_nodelay(True)
        client = cls(socket)
        await client.receive("ACK")
        await client.greet(url, html)
        return client

    async def greet(self, url, html):
        await self.ask("hello", address=f"?{urlsplit(url).query}")

    async def pull_document(self):
        await self.send("PULL-DOC-REQ", {})
        return (await self.receive("PULL-DOC-REPLY"))["doc"]

    async def go(self, page):
        """Follow the header's link, and return the client that shows that page."""
        await self.ask("go", address="?" + urlencode({"pagina": page}))
        return self

    async def upload(self, content):
        """Sends a file as files.js does, and waits for its preview."""
        for offset in range(0, len(content), PIECE_BYTES):
            piece = base64.b64encode(content[offset : offset + PIECE_BYTES]).decode()
            await self.ask("receive", size=len(content), offset=offset, piece=piece)
        await self.ask("received", purpose="table", name="a.csv", size=len(content))
        await self.computed()

    async def use_upload(self):
        upload = unescape(re.search(r"""data-upload=(["'])(.*?)\1""", self.html)[2])
        await self.ask("use_upload", upload=json.loads(upload))
        await self.computed()

    async def computed(self):
        """Wait until the page has no long work left."""
        while 'id="progress"' in self.html:
            await self.next_reply()
        if 'data-action="retry"' in self.html:
            raise RuntimeError("A computation failed.")
        return self

    async def ask(self, action, **args):
        """Do an action as the page's scripts would, and return Python's reply."""
        self.seq += 1
        request = {"seq": self.seq, "action": action, "args": args, "move": uuid4().hex}
        await self.send(
            "PATCH-DOC", {"events": [{"kind": "MessageSent", **self._message(request)}]}
        )
        while (reply := await self.next_reply())["seq"] != self.seq:
            pass
        return reply

    async def next_reply(self):
        """Python also renders unasked, as when a result arrives."""
        while True:
            for change in (await self.receive("PATCH-DOC"))["events"]:
                if reply := self._reply_in(change):
                    merged = self.data | reply["data"]
                    self.data = {key: value for key, value in merged.items() if value is not None}
                    return reply

    def _message(self, request):
        return {"msg_type": "request", "msg_data": json.dumps(request)}

    def _reply_in(self, change):
        return json.loads(change["msg_data"]) if change.get("msg_type") == "reply" else None

    async def send(self, kind, content):
        for part in ({"msgid": uuid4().hex, "msgtype": kind}, {}, content):
            await self.socket.write_message(json.dumps(part))

    async def receive(self, kind):
        """The content of the next message of this kind. Other kinds and buffers are dropped."""
        async with asyncio.timeout(PATIENCE_SECONDS):
            while True:
                if (first := await self._frame()).startswith('{"seq":'):  # a bare reply
                    if kind == "PATCH-DOC":
                        return {"events": [{"msg_type": "reply", "msg_data": first}]}
                    continue
                header = json.loads(first)
                _, content = [json.loads(await self._frame()) for _ in range(2)]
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
        if self.browser:
            self.browser.close()


class BareClient(Client):
    """The bare page has no visit: BokehJS asks for its document."""

    async def greet(self, url, html):
        await self.pull_document()
