"""Checks a finished class: replays what each student sent, against the board and the CSV."""

import re
from bisect import bisect

import msgspec

from app.classroom.model import results
from app.classroom.model.room import Room, RoomRecord
from app.classroom.model.seat import Notebook, Round
from app.own_data.sources import point_sets
from app.plane.activity import Activity
from app.plane.moves import build
from app.plane.thumbnail import thumbnail


def audit(teacher, students, csv):
    """How many updates were lost, and each cut with the seconds that the board took to show it."""
    record = msgspec.convert(teacher["record"], RoomRecord)
    room = Room(record, teacher.code, point_sets(example="plano").shipped(""), now=0)
    galleries = {2: [], 3: []}
    for at, html in teacher.screens:
        if round := re.search(r'id="round-([23])"[^>]*aria-pressed="true"', html):
            galleries[int(round[1])].append((at, _gallery(html)))

    lost, lags = 0, []
    for student in students:
        cuts = {round: tuple(each.cut for each in sent) for round, sent in student.sent.items()}
        seat = room.admit(student.ticket, Notebook(None, Activity(cuts[2]), Activity(cuts[3])))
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
    wrong_rows = set(results.as_csv(room).splitlines()) ^ set(csv.splitlines())
    return lost + len({row.partition(";")[0] for row in wrong_rows}), lags


def _gallery(html):
    buttons = re.findall(r'id="seat-(\d+)"(.*?)</button>', html, re.DOTALL)
    return {int(number): re.findall(r' d="([^"]*)"', inside) for number, inside in buttons}
