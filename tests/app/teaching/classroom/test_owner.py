"""Whoever starts the server owns its folder: their key, their one server, and its last save."""

import asyncio
import os
import re
import signal
from pathlib import Path

import psutil
import pytest

from corta_el_plano.teaching.classroom.model.keys import Owner
from tests.app.teaching.classroom.school import CLICK, main_of, secret_of, table
from tests.app.teaching.words import said, written
from tests.benchmarks.audit import stored_room
from tests.benchmarks.clients import Client
from tests.serving import COMMAND, PANEL_SERVE, Server


def test_the_key_leads_every_room_and_is_traded_for_a_secret_that_outlasts_it(school):
    board = school.teacher(at="ronda-2")
    code, pupil = board.room.code, school.student(board.room.code).do("click", **CLICK)
    key = school.rooms.owner.key
    owner = school.lobby(secrets=[key])
    assert table(owner, code=code) == table(board)
    owner.do("end", code=code, value=False).do("show", stop="ronda-3")
    assert said("classroom/student/round/round-number", number=3) in main_of(pupil)
    secret = secret_of(owner)
    assert key not in str(owner.replies)
    assert secret not in owner.html + owner.address + str(board.wait().replies + pupil.replies)
    school.restart()
    school.rooms.owner = Owner(secret)
    assert code in school.lobby(secrets=[secret]).html
    for stranger in (school.lobby(secrets=[key, ""]), school.lobby(base="http://127.0.0.1:5006/")):
        assert code not in stranger.html
        assert "secret" not in stranger.data


def test_the_owners_board_never_jumps_to_a_room_that_someone_else_has_made(school):
    own = school.teacher()
    board = school.lobby(secrets=[own.secret, school.rooms.owner.key])
    school.now += 1
    school.teacher()
    assert board.do("show", stop="ronda-1").page.controls.room is own.room


def test_a_long_list_of_rooms_shows_the_latest_until_all_are_asked_for(school):
    for _ in range(12):
        school.teacher().close()
    lobby = school.lobby(secrets=[school.rooms.owner.key])
    assert lobby.html.count('id="past-') - 1 == 10
    assert lobby.do("list_all").html.count('id="past-') - 1 == 12


@pytest.mark.parametrize("command", [COMMAND, PANEL_SERVE], ids=["command", "panel serve"])
def test_a_second_server_on_the_folder_refuses_and_says_where_the_first_is(server, command):
    second = server.run_beside(*command, "--port", "0")
    assert second.returncode == 1
    assert f" {server.url}{server.key}\n" in second.stderr
    assert "Traceback" not in second.stderr


@pytest.mark.skipif(os.name == "nt", reason="needs POSIX permissions")
def test_only_its_user_can_read_the_owners_key_and_secret(server):
    files = Path(server.rooms.name).glob("*.txt")
    assert [file.stat().st_mode & 0o077 for file in files] == [0, 0]


@pytest.mark.skipif(not hasattr(psutil, "RLIMIT_FSIZE"), reason="it fills the disk with a limit")
@pytest.mark.parametrize("is_freed", [True, False])
def test_stopping_saves_what_a_full_disk_held_back_or_says_what_is_lost(is_freed):
    async def lead(server):
        teacher = await Client.join(f"{server.url}?pagina=aula")
        await teacher.ask("arrive", base=server.url, secrets=[])
        await teacher.ask("create")
        [code] = re.findall(r'id="code">(\w+)', teacher.html)
        process = psutil.Process(server.process.pid)
        usual = process.rlimit(psutil.RLIMIT_FSIZE)
        process.rlimit(psutil.RLIMIT_FSIZE, (0, usual[1]))
        await (await Client.join(f"{server.url}?aula={code}")).ask("enter", code=code)
        if is_freed:
            process.rlimit(psutil.RLIMIT_FSIZE, usual)
        return code, server.stop(signal.SIGINT)

    with Server() as server:
        code, exit_code = asyncio.run(lead(server))
        assert [file.name for file in Path(server.rooms.name).glob("aulas*")] == ["aulas.sqlite"]
        found = exit_code, len(stored_room(server, code).students), code in server.output
    assert any(
        written(f"classroom/model/{id}") in server.output
        for id in ("disk-full", "folder-unwritable")
    )
    assert found == ((0, 1, False) if is_freed else (1, 0, True))
