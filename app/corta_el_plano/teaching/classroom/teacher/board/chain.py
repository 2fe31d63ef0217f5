"""The board of the class's chain: everyone's stumps, and the error beside the computer's."""

from dataclasses import replace

import numpy as np

from corta_el_plano.charts.chart import Chart, Curve, markers, upright
from corta_el_plano.common import palette
from corta_el_plano.language import Catalog
from corta_el_plano.lesson.shared import chain as chains
from corta_el_plano.live.visit.view import View
from corta_el_plano.pages.boosting.wave import stump_condition, wave
from corta_el_plano.teaching.classroom.model import chain as proposed
from corta_el_plano.teaching.classroom.model.room import Room
from corta_el_plano.teaching.classroom.teacher.board.ink import faint_ink

say = Catalog(__name__)


_SHORTEST_AXIS = 4


def view(room: Room) -> View:
    chain, proposals = room.direction.chain, proposed.proposals(room)
    residuals = chains.residual_picture(chain)
    done = sum(len(each.aliases) for each in proposals)
    cuts = [
        upright(wave().gaps[each.gap], residuals.y_limits, faint_ink(done, len(each.aliases)))
        for each in proposals
    ]
    own, computer = proposed.errors(chain), proposed.errors(chains.greedy(len(chain)))
    links = np.arange(len(own))
    curves = [
        Curve(links, own, say("the-class"), width=4),
        Curve(links, computer, say("the-computer"), palette.INK, "dashed"),
    ]
    across = (-0.2, max(_SHORTEST_AXIS, len(chain)) + 0.2)
    charts = {
        "onda": chains.wave_picture(chains.predictions(chain)),
        "residuos": replace(residuals, lines=[*residuals.lines, *cuts]),
        "error": Chart(across, (0, 1.1 * own[0]), curves, [markers(links, own)], kind="whole x"),
    }
    context = {
        "slide": "chain",
        "charts": charts,
        "done": done,
        "errors": (own[-1], computer[-1]),
        "condition": {each.gap: stump_condition(wave().gaps[each.gap]) for each in proposals},
    }
    return View(context, charts)
