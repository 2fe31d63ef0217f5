import os
import subprocess
import sys

import pytest

from corta_el_plano import cli
from corta_el_plano.cli.options import say
from corta_el_plano.own_data.reading.reader import say as reader_says
from tests.app.sheets import CLEAN, INPUTS
from tests.serving import ROOT


def test_check_prints_utf_8_whatever_the_locale_and_without_panel_or_pandas():
    heavy = "bool({'panel', 'pandas'} & set(sys.modules))"
    script = f"import sys, corta_el_plano.cli; sys.exit(corta_el_plano.cli.main() or {heavy})"
    done = subprocess.run(
        [sys.executable, "-c", script, "--check", INPUTS / "same" / "title-and-blank-rows.csv"],
        cwd=ROOT,
        env=os.environ | {"PYTHONIOENCODING": "ascii"},
        capture_output=True,
    )
    assert (done.returncode, done.stdout) == (0, CLEAN)
    assert str(reader_says("title-rows", count=1, text="Medidas de 3.º B")) in done.stderr.decode()


def test_importing_the_reader_loads_none_of_its_libraries():
    libraries = "{'openpyxl', 'chardet'}"
    script = "import sys, corta_el_plano.own_data.reading;"
    script += f"sys.exit(bool({libraries} & set(sys.modules)))"
    assert subprocess.call([sys.executable, "-c", script], cwd=ROOT) == 0


@pytest.mark.parametrize("option", ["--check", "--data"])
@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("refused/one-column.csv", reader_says("one-column")),
        ("nada", say("no-such-file")),
        ("same", say("is-folder")),
    ],
)
def test_a_file_that_cannot_be_read_exits_with_its_cause(option, name, cause, capsys):
    assert cli.main([option, str(INPUTS / name)]) == 2
    out, err = capsys.readouterr()
    assert not out
    assert str(cause) in err


@pytest.mark.parametrize(
    ("marks", "number"), [("decimal", "1.234"), ("miles", "1234"), ("thousands", "1234")]
)
def test_marks_answers_the_question_and_the_output_reads_the_same(marks, number, tmp_path, capsys):
    path = tmp_path / "datos.csv"
    path.write_bytes(b"x;y\n1.234;=1+1\n;a,b\n")
    assert cli.main(["--check", str(path)]) == 2
    assert str(say("answer-with-marks")) in capsys.readouterr().err
    assert cli.main(["--check", str(path), "--marks", marks]) == 0
    out = capsys.readouterr().out
    assert out == f'x,y\n{number},=1+1\n,"a,b"\n'
    path.write_bytes(out.encode())
    assert cli.main(["--check", str(path)]) == 0
    assert capsys.readouterr().out == out


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--marks", "miles"], say("needs-file", option="--marks")),
        (["--check", "a", "--marks", "mil"], say("bad-marks", text="mil")),
        (["--check", "a", "--data", "b"], say("excluded-option", option="--data", other="--check")),
    ],
)
def test_a_wrong_use_is_explained(arguments, message, capsys):
    with pytest.raises(SystemExit, match="2"):
        cli.main(arguments)
    assert str(message) in capsys.readouterr().err


def test_read_corrects_a_guess_and_takes_back_what_check_reports(capsys):
    path = str(INPUTS / "misread" / "na_is_navarra.csv")
    assert cli.main(["--check", path, "--read", "1.gaps=", "--read", "2.kind=text"]) == 0
    out, err = capsys.readouterr()
    assert out.splitlines()[1] == "NA,780,450,sí"
    reported = [word for word in err.split() if "=" in word]
    assert {"separator=semicolon", "header=yes", "class=4", "2.kind=text"} <= set(reported)
    assert cli.main(["--check", path, *(f"--read={word}" for word in reported)]) == 0
    assert capsys.readouterr().out == out


@pytest.mark.parametrize("option", ["--check", "--data"])
@pytest.mark.parametrize("pair", ["header", "header=quizá", "0.kind=text", "x=1", "class=9"])
def test_a_wrong_read_is_refused(option, pair, capsys):
    assert cli.main([option, str(INPUTS / "same" / "clean.csv"), "--read", pair]) == 2
    cause = reader_says("no-such-column") if pair == "class=9" else say("bad-read", text=pair)
    assert str(cause) in capsys.readouterr().err
