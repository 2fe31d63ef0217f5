"""Checks a finished class: replays what each student sent, against the board and the file."""

import re
from bisect import bisect
from pathlib import Path

from corta_el_plano.plane.moves import build
from corta_el_plano.plane.thumbnail import thumbnail
from corta_el_plano.teaching.classroom.model.plan import Round
from corta_el_plano.teaching.classroom.model.rooms import Rooms
from tests.app.tabs import ManualLoop


def stored_room(server, code):
    """As the server's file has it."""
    return Rooms(Path(server.rooms.name) / "aulas.sqlite", ManualLoop()).find(code)


def audit(room, teacher, students):
    """How many updates were lost, and each cut with the seconds that the board took to show it."""
    galleries = {2: [], 3: []}
    for at, html in teacher.screens:
        if round := re.search(r'id="go-ronda-([23])"[^>]*aria-pressed="true"', html):
            galleries[int(round[1])].append((at, _gallery(html)))

    lost, lags = 0, []
    for student in students:
        cuts = {round: tuple(each.cut for each in sent) for round, sent in student.sent.items()}
        _, seat = room.admit(student.ticket, None)
        lost += sum(len(made) - len(seat.tree_in(Round(n)).done) for n, made in cuts.items())
        for round, sent in student.sent.items():
            points, screens = seat.points_in(Round(round)), galleries[round]
            trees = [build(points, cuts[round][: made + 1]).tree for made in range(len(sent))]
            looks = [[path for _, path in thumbnail(tree, points.bounds)] for tree in trees]
            for made, each in enumerate(sent):
                later = screens[bisect(screens, each.at, key=lambda screen: screen[0]) :]
                showing = (at for at, gallery in later if gallery.get(seat.number) in looks[made:])
                if shown_at := next(showing, None):
                    lags.append((each, shown_at - each.at))
                else:
                    lost += 1
    return lost, lags


def _gallery(html):
    buttons = re.findall(r'id="seat-(\d+)"(.*?)</button>', html, re.DOTALL)
    return {int(number): re.findall(r' d="([^"]*)"', inside) for number, inside in buttons}
