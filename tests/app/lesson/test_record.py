"""The one rule for joining copies of a student's work."""

from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import Raw, json
from msgspec.structs import replace

from corta_el_plano.lesson.engine import record
from corta_el_plano.lesson.engine.answers import Answer, Lesson
from corta_el_plano.lesson.engine.run import SceneRun
from corta_el_plano.lesson.engine.scoring import score
from corta_el_plano.lesson.engine.steps import Move, Writing
from corta_el_plano.lesson.scene_controls import LessonPosition, SceneControls, reviews
from corta_el_plano.lesson.scenes.summary.scene import WRITING
from corta_el_plano.lesson.script import SCENES
from tests.app.lesson.playing import AtOnce, finished

SEED = 3
PLAYED = ("bolsa", "ganancia", "resumen")


def after(work, *doings):
    """The record once a student has done these things, each a scene and a word."""
    work = dict(work)
    for scene, what in doings:
        work[scene] = _after(work.get(scene, Answer()), scene, what)
    return work


def _after(answer, scene, what):
    kept = [answer]
    player = SceneControls(
        AtOnce, lambda: LessonPosition(scene, {scene: kept[-1]}, SEED), kept.append, int, None
    )
    if what == "again":
        return player.play().again() if scene != "resumen" else answer
    if what in ("back", "help", "skip"):
        getattr(player, what)()
        return kept[-1]
    kept.append(replace(kept[-1], moves=Raw(json.encode(player.play().scene.example()))))
    while True:  # up to the next question
        now = player.play().current
        if isinstance(now.step, Writing):
            player.respond(what)
            break
        if now.done and player.play().can_go_on:
            player.next()
        elif now.done or isinstance(now.step, Move):
            break
        else:
            wrong = list(getattr(now.step, "wrong_answers", {}).values())
            wrong = [each for each in wrong if each not in now.tries]
            player.respond(wrong[-1] if what == "wrong" and wrong else now.step.accepted)
            if hasattr(now.step, "hint"):
                break
    player.catch_up()
    return kept[-1]


def review_of(work, scene):
    return reviews({scene: work[scene]}, SEED, AtOnce)[0]


def right_at_first(answer, scene):
    result = score(SceneRun(SCENES[scene], answer, SEED))
    return set(result.tried) - {each.check.key for each in result.stumbles}


WORDS = ["right", "right", "wrong", "wrong", "help", "back", "skip", "again"]
doings = st.lists(st.tuples(st.sampled_from(PLAYED), st.sampled_from(WORDS)), max_size=8)


def with_own_texts(done, who):
    written = ("right", "wrong")
    return [
        (scene, f"{who} {at}" if scene == "resumen" and what in written else what)
        for at, (scene, what) in enumerate(done)
    ]


@settings(max_examples=150)
@given(doings, doings, doings)
def test_two_copies_join_in_either_order_and_lose_nothing(shared, here, there):
    start = after({}, *with_own_texts(shared, "antes"))
    one, other = (after(start, *with_own_texts(*each)) for each in ((here, "a"), (there, "b")))
    both = record.joined(one, other)
    assert both == record.joined(other, one) == record.joined(both, one, other)
    assert json.decode(json.encode(both), type=dict[str, Answer]).keys() == both.keys()
    assert not record.conflicts(record.joined(start, one))

    for copy in (one, other):
        for scene, answer in copy.items():
            assert both[scene].was_finished >= answer.was_finished
            if scene == "resumen":
                continue
            before, now = review_of(copy, scene), review_of(both, scene)
            assert now.best.is_finished >= before.best.is_finished
            assert now.best.status == "right at first" or before.best.status != "right at first"
            if answer.attempt == both[scene].attempt:
                assert right_at_first(answer, scene) <= right_at_first(both[scene], scene)
            assert first_tries(answer) <= first_tries(both[scene])

    old, *texts = (
        set(each.get("resumen", Answer()).versions(WRITING)) for each in (start, one, other)
    )
    later = set.union(*texts) - old
    assert set(both.get("resumen", Answer()).versions(WRITING)) == (later or old)

    said = record.conflicts(both)
    assert ("resumen" in said) == (len(later) == 2)
    for scene in one.keys() & other.keys() - {"resumen"}:
        tries = first_tries(one[scene]) | first_tries(other[scene])
        if len(tries) > len(dict(tries)):
            assert scene in said


def first_tries(answer):
    firsts = (each for each in answer.attempts if each.attempt == 0)
    return {(step, given[0]) for each in firsts for step, given in each.tries.items()}


def test_two_texts_are_shown_together_until_the_student_writes_one():
    start = after({}, ("resumen", "Uno"))
    one, other = (after(start, ("resumen", text)) for text in ("Votan", "Se corrigen"))
    both = record.joined(one, other)
    play = SceneRun(SCENES["resumen"], both["resumen"], SEED)
    assert sorted(play.current.tries[0].split("\n\n")) == ["Se corrigen", "Votan"]
    settled = record.joined(after(both, ("resumen", "Votan")), one, other)
    assert (settled["resumen"].versions(WRITING), record.conflicts(settled)) == (["Votan"], set())


def test_a_successful_retry_outlasts_any_number_of_others():
    stumble = [("bolsa", "wrong"), ("bolsa", "right"), ("bolsa", "again")]
    work = after({}, *stumble, ("bolsa", "right"), ("bolsa", "again"), *stumble * 6)
    review = review_of(work, "bolsa")
    assert (review.first.status, review.best.status) == ("right later", "right at first")
    assert len(work["bolsa"].attempts) == 3


def test_lessons_with_other_seeds_keep_their_own_exercises():
    done = {seed: finished("bolsa", seed).answer for seed in (1, 3)}
    mine = Lesson("bolsa", 1, {"bolsa": Answer(skipped=True)}, id=7)
    both = record.joined_lessons(mine, Lesson("", 3, {"bolsa": done[3]}))
    assert done[1].tries != done[3].tries
    assert score(SceneRun(SCENES["bolsa"], both.answers["bolsa"], both.seed)).right_at_first == 1
    assert (both.owner, record.conflicts(both.answers)) == (7, set())
