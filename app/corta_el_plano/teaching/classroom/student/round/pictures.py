"""What a student's plane shows in each round."""

from corta_el_plano.common import palette
from corta_el_plano.plane import marks
from corta_el_plano.plane.activity import Activity, on_plane
from corta_el_plano.plane.moves import Cut, best_first_cut
from corta_el_plano.plane.picture import Picture, with_regions
from corta_el_plano.teaching.classroom.model.plan import Round
from corta_el_plano.teaching.classroom.model.room import Room
from corta_el_plano.teaching.classroom.model.seat import Seat


def revealed_cut(room: Room) -> tuple[Cut, float] | None:
    revealed = room.direction.round == Round.FIRST_CUT and room.direction.is_over
    return best_first_cut(room.points, "gini") if revealed else None


def plane(room: Room, seat: Seat, state: Activity) -> Picture:
    points = room.points
    partition, selected = on_plane(seat.points_in(room.direction.round), state)
    picture = Picture(points, with_regions(len(points.y), len(partition.regions)))
    if room.direction.round < Round.OWN_TREE:
        picture.add_points()
        if own := seat.notebook.first_cut:
            picture.lines.append(marks.across(points, [own], palette.INK, 3))
        if best := revealed_cut(room):
            picture.lines.append(marks.across(points, [best[0]], palette.ACTION, 5))
        return picture
    picture.boxes = marks.tinted(partition)
    picture.lines.append(marks.outline(selected))
    if room.direction.round == Round.FOREST:
        entry = seat.entry(Round.FOREST)  # the board needs its answers anyway
        verdicts = entry.on_training if entry else partition.tree.predict(points.X)
        picture.add_sample(points, seat.repeats, verdicts)
    else:
        picture.add_points(partition.verdicts)
    return picture
