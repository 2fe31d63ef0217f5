"""The first release as a yardstick: its server, taken from git, and a client for its protocol."""

import subprocess
import sys
import tarfile
from contextlib import contextmanager
from io import BytesIO
from tempfile import TemporaryDirectory
from urllib.parse import urlencode, urljoin

from tests.benchmarks.clients import Client
from tests.serving import ROOT, Server

COMMIT = "1215ffd"
COMMAND = (sys.executable, "-m", "app.cli", "--no-browser")


@contextmanager
def released_server(commit=COMMIT):
    command = ["git", "archive", commit, "app", "ensembles"]
    archive = subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, check=True).stdout
    with TemporaryDirectory() as folder, tarfile.open(fileobj=BytesIO(archive)) as files:
        files.extractall(folder, filter="data")
        with Server(COMMAND, cwd=folder, env={"PYTHONPATH": folder}) as server:
            yield server


class ReleasedClient(Client):
    """Its requests are events of a model named `bridge`, and each page is a session of its own."""

    async def greet(self, url, html):
        self.url, self.data["html"] = url, html
        roots = (await self.pull_document())["roots"]
        (self._bridge,) = (r["id"] for r in roots if r["attributes"].get("name") == "bridge")
        await self.ask("hello")

    async def go(self, page):
        self.socket.close()
        url = urljoin(self.url, "?" + urlencode({"pagina": page}))
        return await self.browser.open(url, ReleasedClient)

    def _message(self, request):
        del request["move"]
        values = _as_map({"data": request})
        values["entries"].append(["model", {"id": self._bridge}])
        event = {"type": "event", "name": "data_event", "values": values}
        return {"msg_type": "bokeh_event", "msg_data": event}

    def _reply_in(self, change):
        if change["kind"] != "MessageSent":
            return None
        reply = dict(dict(change["msg_data"]["values"]["entries"])["data"]["entries"])
        return {"seq": reply["seq"], "data": {"html": reply["html"] or self.html}}


def _as_map(value):
    if not isinstance(value, dict):
        return value
    return {"type": "map", "entries": [[key, _as_map(item)] for key, item in value.items()]}
