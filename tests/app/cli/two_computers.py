"""Scenes for `test_lan.py`, which runs them in a network namespace that reaches nothing else."""

import asyncio
import re
import subprocess
import sys
from contextlib import contextmanager

from corta_el_plano.cli.options import say
from tests.benchmarks.clients import Client
from tests.benchmarks.pupils import Teacher
from tests.serving import COMMAND, PATIENCE_SECONDS, Server
from tests.systems import emulating

LAPTOP, PHONE = "192.168.77.1", "192.168.77.2"


def ip(command, where=()):
    subprocess.run([*where, "ip", *command.split()], check=True)


@contextmanager
def wifi():
    """Joins this namespace to a second one, and yields the prefix that runs a command there."""
    holding = ["unshare", "--net", "sh", "-c", "echo; exec cat"]
    with subprocess.Popen(holding, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as holder:
        holder.stdout.readline()
        phone = ("nsenter", f"--net=/proc/{holder.pid}/ns/net")
        ip("link set lo up")
        ip(f"link add name wlan0 type veth peer name wlan1 netns {holder.pid}")
        for name, address, where in (("wlan0", LAPTOP, ()), ("wlan1", PHONE, phone)):
            ip(f"address add {address}/24 dev {name}", where)
            ip(f"link set {name} up", where)
        yield phone


async def lead_a_room(server, phone):
    teacher = await Teacher.open_room(server.url)
    link = re.search(r'id="invitation-link" href="([^"]+)"', teacher.html)[1]
    assert link.startswith(f"http://{LAPTOP}:{server.port}/?aula="), link
    student = await asyncio.create_subprocess_exec(
        *phone, sys.executable, "-m", __spec__.name, "student", link
    )
    assert await student.wait() == 0
    while "1 estudiante" not in teacher.html:
        await asyncio.wait_for(teacher.next_reply(), PATIENCE_SECONDS)


def room():
    with wifi() as phone, Server((*COMMAND, "--lan")) as server:
        asyncio.run(lead_a_room(server, phone))
    assert str(say("class-address", url=f"http://{LAPTOP}:{server.port}/ (wlan0)")) in server.output


def student(link):
    async def join():
        await (await Client.join(link)).ask("enter", code=link.rpartition("=")[2])

    asyncio.run(join())


def second_copy(*first_options):
    command = emulating("shared_ports")
    with wifi(), Server((*command, *first_options)) as first:
        options = () if first_options else ("--lan",)
        second = subprocess.run(
            [*command, *options, "--port", str(first.port), "--rooms", f"{first.rooms.name}/otra"],
            capture_output=True,
            encoding="utf-8",
            env=first.env,
            timeout=PATIENCE_SECONDS,
        )
    assert second.returncode == 1
    busy = str(say("busy-port", port=first.port, url="\0")).partition("\0")[0]
    assert second.stderr.startswith(busy), second.stderr


if __name__ == "__main__":
    {each.__name__: each for each in (room, student, second_copy)}[sys.argv[1]](*sys.argv[2:])
