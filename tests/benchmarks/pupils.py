"""A teacher and students as light clients, each keeping a record of what it did and saw."""

import asyncio
import re
from dataclasses import dataclass
from time import perf_counter

import msgspec
import numpy as np

from corta_el_plano.plane.moves import Cut
from tests.benchmarks.browsers import Browser
from tests.benchmarks.clients import Client

THINKING_SECONDS = (1, 5)


class Trials(msgspec.Struct):
    at: list[float]
    left: list[list[int]] = []  # by class


class Preview(msgspec.Struct):
    size: int
    trials: list[Trials]


@dataclass(frozen=True)
class Sent:
    cut: Cut
    at: float
    wait: float


class Tab(Client):
    """Listens all the time, as a page does, and keeps the data that its scripts would have."""

    def __init__(self, socket):
        super().__init__(socket)
        self._replies = asyncio.Queue()
        self._listening = None

    def __getitem__(self, key):
        return self.data[key]

    async def next_reply(self):
        self._listening = self._listening or asyncio.create_task(self._listen())
        reply = await self._replies.get()
        if isinstance(reply, Exception):
            raise reply
        return reply

    async def _listen(self):
        try:
            while True:
                reply = await super().next_reply()
                self.rendered()
                self._replies.put_nowait(reply)
        except Exception as error:
            self._replies.put_nowait(error)

    def rendered(self):
        self.rendered_at = perf_counter()

    def leave(self):
        self._listening.cancel()
        super().leave()


class Teacher(Tab):
    def __init__(self, socket):
        super().__init__(socket)
        self.screens = []  # each render's time and HTML

    @classmethod
    async def open_room(cls, url, plan=("ronda-2", "ronda-3"), file=None):
        """`file` holds the points, if they are not the 44."""
        teacher = await Browser().open(f"{url}?pagina=aula", cls)
        if file:
            await teacher.upload(file)
            await teacher.use_upload()
        await teacher.ask("arrive", base=url, secrets=[])
        await teacher.ask("set", option="plan", value="elegir")
        for name in plan:
            await teacher.ask("choose", name=name, value=True)
        teacher.secret = (await teacher.ask("create"))["data"]["secret"]
        teacher.code = re.search(r'id="code">(\w+)', teacher.html)[1]
        return teacher

    async def open_private_view(self, url):
        private = await self.browser.open(f"{url}?pagina=docente", Tab)
        await private.ask("arrive", secrets=[self.secret])
        await private.ask("uncover", value=True)
        return private

    def rendered(self):
        self.screens.append((perf_counter(), self.html))


class Student(Tab):
    @classmethod
    async def enter(cls, url, random):
        """Joins with an empty cache, so the server also has to send every script."""
        student = await Browser().open(url, cls)
        await student.ask("enter", code=student["room"]["code"])
        student.ticket = student["room"]["kept"]["ticket"]
        student.sent = {2: [], 3: []}
        student._random = random
        return student

    async def work(self, round, until):
        """Cut at random, every few seconds, from seeing the round until the event is set."""
        while f"Ronda {round}" not in self.html:
            await self.next_reply()
        while not await _happens(until, self._random.uniform(*THINKING_SECONDS)):
            await self.cut(round)

    async def cut(self, round):
        if cut := self._choose():
            start = perf_counter()
            await self.ask("cut", node=cut.node, axis=cut.axis, position=cut.threshold)
            self.sent[round].append(Sent(cut, start, perf_counter() - start))

    def _choose(self):
        nodes = [region["node"] for region in self["plano/cutter"]["regions"]]
        self._random.shuffle(nodes)
        for node in nodes:
            preview = msgspec.convert(self[f"plano/region-{node}"], Preview)
            axis = self._random.randrange(2)
            trials = preview.trials[axis]
            sizes = zip(trials.at, *trials.left, strict=True)
            if places := [at for at, *left in sizes if 0 < sum(left) < preview.size]:
                return Cut(node, axis, self._random.choice(places))
        return None


def thousand_points():
    """A file with three decimals, of which a quarter is held out and 1,000 rows are left."""
    x, y, noise = np.random.default_rng(0).normal(size=(3, 1334))
    rows = (
        f"{a:.3f},{b:.3f},{'pq'[bool(a * b > 0.3 * c)]}\n"
        for a, b, c in zip(x, y, noise, strict=True)
    )
    return ("a,b,clase\n" + "".join(rows)).encode()


async def _happens(event, within):
    try:
        return await asyncio.wait_for(event.wait(), within)
    except TimeoutError:
        return False
