"""A hand-made tree as files to take away, and as a program. In each, users' names stay text."""

from dataclasses import replace

import numpy as np

from corta_el_plano.code.parts import LABELS
from corta_el_plano.code.program import Program
from corta_el_plano.common.phrases import tally
from corta_el_plano.common.python import printed, remark, translated
from corta_el_plano.common.spreadsheet import as_plain_text, spreadsheet
from corta_el_plano.language import Catalog, Joined, Words, shared
from corta_el_plano.language.numbers import for_spreadsheet
from corta_el_plano.own_data.table import Column
from corta_el_plano.pages.tables import program_parts
from corta_el_plano.pages.tables.hand.model import NO, YES, HandTree, Question, summary
from corta_el_plano.pages.tables.hand.view import HandView
from corta_el_plano.pages.tables.hand.wording import asked
from corta_el_plano.plane.diagram import diagram

say = Catalog(__name__)


def svg(hand: HandView) -> str:
    return diagram.as_file(replace(hand.drawn(), lit=()))


def rules(hand: HandView) -> str:
    table, tree, lines = hand.table, hand.tree, []
    for leaf in tree.tree.leaves():
        path, rows = tree.paths[leaf], tree.nodes[tree.paths[leaf]].rows
        questions = [tree.nodes[path[:at]].question for at in range(len(path))]
        answers = (
            say(
                "rule-step",
                question=asked(table, each),
                is_yes=answer == YES,
                takes_gaps=_takes_gaps(tree, each, answer),
            )
            for each, answer in zip(questions, path, strict=True)
            if each
        )
        among = (
            hand.words.rows(len(rows))
            if table.is_numeric
            else tally(summary(table, rows), table.class_labels)
        )
        said = tree.answers[leaf]
        verdict = hand.words.amount(said) if table.is_numeric else table.class_labels[said]
        lines.append(say("rule", answers=Joined(answers, "; "), verdict=verdict, among=among))
    return "".join(f"{line}\n" for line in lines)


def python(hand: HandView) -> str:
    return translated(f"{remark(say('code-title'))}\n\n\n{_function(hand.tree)}\n")


def predictions(hand: HandView) -> str:
    """Of the held-out rows too, once this tree has met them."""
    table, headers = hand.table, say("headers")
    names = (*(column.label for column in table.columns), table.target_label)
    lines: list[list[Words]] = [
        [*map(as_plain_text, map(str, names)), headers["predicted"], headers["part"]]
    ]
    target = Column("", np.empty(0), table.classes, translations=table.translations)
    parts = [(table.splits.train, shared("training")), (table.splits.test, headers["test"])]
    for rows, part in parts[: 1 + hand.is_tested]:
        for row, said in zip(rows, hand.tree.predict(rows), strict=True):
            cells = (_cell(column, column.values[row]) for column in table.columns)
            lines.append([*cells, _cell(target, table.y[row]), _cell(target, said), part])
    return spreadsheet(lines)


def program(hand: HandView, shows_test: bool = True) -> Program:
    table = hand.table
    said = "predict(row)" if table.is_numeric else "classes.index(predict(row))"
    answers = f"""def answers(X):
    for values in X:
        row = {{
            name: kinds[int(x)] if kinds and x == x else x
            for name, kinds, x in zip(columns, categories, values)
        }}
        yield {said}"""
    then = [
        answers,
        program_parts.score(table),
        printed(LABELS["training"], "score(y, list(answers(X)))", True),
    ]
    if hand.is_tested and shows_test:
        then.append(printed(LABELS["test"], "score(y_test, list(answers(X_test)))", True))
    return program_parts.assembled(table, [_function(hand.tree)], then, "gain")


def _function(tree: HandTree) -> str:
    def nested(path: str, margin: str) -> list[str]:
        question = tree.nodes[path].question
        if question is None:
            said = tree.answers[tree.paths.index(path)]
            verdict = float(said) if tree.table.is_numeric else str(tree.table.class_labels[said])
            return [f"{margin}return {verdict!r}"]
        yes, no = (nested(path + answer, margin + "    ") for answer in (YES, NO))
        return [f"{margin}if {_test(tree, question)}:", *yes, f"{margin}else:", *no]

    gap = f"def is_gap(x):\n    return x is None or x != x  {remark(say('code-gap'))}"
    head = ["def predict(row):", f"    {remark(say('code-row'))}"]
    return "\n".join([gap, "", "", *head, *nested("", "    ")])


def _test(tree: HandTree, question: Question) -> str:
    column = tree.table.columns[question.column]
    cell, names = f"row[{str(column.label)!r}]", list(map(str, column.category_labels))
    test = f"{cell} == {names[int(question.at)]!r}" if names else f"{cell} <= {question.at!r}"
    if column.merged and question.at == len(names) - 1:  # it stands for every rare category
        test = f"{cell} not in {names[:-1]!r}"
    return (
        f"is_gap({cell}) or {test}" if question.gaps_say_yes else f"not is_gap({cell}) and {test}"
    )


def _takes_gaps(tree: HandTree, question: Question, answer: str) -> bool:
    has_gaps = np.isnan(tree.table.columns[question.column].values).any()
    return bool(has_gaps) and question.gaps_say_yes == (answer == YES)


def _cell(column: Column, value: float) -> Words:
    if np.isnan(value):
        return ""
    if column.categories:
        return as_plain_text(str(column.category_labels[int(value)]))
    return for_spreadsheet(value)
