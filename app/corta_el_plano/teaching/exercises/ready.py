from corta_el_plano.teaching.exercises.exercise import Exercise


def ready_exercises() -> list[Exercise]:
    return []
