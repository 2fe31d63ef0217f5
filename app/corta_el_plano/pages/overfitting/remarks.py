"""Puts the verdict on a tree into words."""

from corta_el_plano.language import Catalog, Text, Words, sentences
from corta_el_plano.pages.overfitting.model import Overfitting, Verdict, alpha

say = Catalog(__name__)


def curve_remark(state: Overfitting, verdict: Verdict) -> Words:
    """It names the limits that the curve holds fixed, if there are any."""
    in_force = {"depth": True, "leaf": state.leaf > 1, "prune": state.prune > 0}
    fixed = [
        _limit(name, getattr(state, name))
        for name, is_set in in_force.items()
        if is_set and name != state.along
    ]
    held, top = len(fixed), verdict.top
    if verdict.beyond:
        depth, score = verdict.beyond
        free = [_limit("depth", depth), _limit("leaf", 1)] + [_limit("prune", 0)] * (
            state.prune > 0
        )
        is_tighter = in_force | {"depth": state.depth < depth}
        causes = "-".join(name for name in is_tighter if is_tighter[name])
        return sentences(
            say("capped", held=held, fixed=fixed, top=top),
            say("held-back", free=free, score=score, causes=causes),
        )
    if verdict.freedom == "right":
        return say("at-peak", held=held, fixed=fixed, top=top)
    best = _limit(state.along, state.stops[verdict.best - 1])
    return say("below-peak", held=held, fixed=fixed, top=top, best=best, freedom=verdict.freedom)


def _limit(name: str, value: int) -> Text:
    if name == "prune":
        return say("limit-prune", strength=say("strength", alpha=alpha(value)))
    return say("limit-depth", depth=value) if name == "depth" else say("limit-leaf", points=value)
