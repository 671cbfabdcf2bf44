"""The real kex-engine: its subcommands, and UGI."""

import os
import re
import subprocess
from pathlib import Path

import pytest

ENGINE = Path(os.environ["KEX_BUILD_DIR"]) / "src/app/engine/kex-engine"
VECTORS = Path(__file__).parents[1] / "vectors"
PERFT = {
    "--game kex --size 2x2 --seats 2": [4, 12, 36, 56, 56, 0, 0],
    "--game kex --size 3x3 --seats 2": [9, 72, 576, 4016, 28312, 175900, 1097772],
    "--game kex --size 4x4 --seats 3": [16, 240, 3360, 47040, 614144, 7451424, 90441464],
    "--game kex --size 8x8 --seats 2": [64, 4032, 254016, 15752276, 976878252],
    "--game laser --layout classic": [79, 6228, 489517, 38429531],
    "--game laser --layout imhotep": [75, 5635, 420807, 31554572],
    "--game laser --layout dynasty": [70, 4849, 334458, 23157225],
}


def run(*arguments, stdin=""):
    return subprocess.run([ENGINE, *arguments], input=stdin, capture_output=True, text=True)


def output(*arguments, stdin=""):
    result = run(*arguments, stdin=stdin)
    assert result.returncode == 0, result.stderr
    return result.stdout


def ugi(*lines):
    """The answers to these lines, but for a search's progress."""
    answers = output(stdin="\n".join(lines) + "\n").splitlines()
    return [answer for answer in answers if not answer.startswith("info depth")]


@pytest.mark.parametrize("setup", PERFT)
def test_perft(setup):
    depths = range(1, len(PERFT[setup]) + 1)
    counts = [int(output("perft", *setup.split(), "--depth", str(depth))) for depth in depths]
    assert counts == PERFT[setup]


@pytest.mark.parametrize("expected", sorted(VECTORS.glob("*.expected")), ids=lambda path: path.stem)
def test_replay(expected):
    assert output("replay", expected.with_suffix(".kex")) == expected.read_text()


@pytest.mark.parametrize(
    "arguments, cause",
    [
        (["replay", VECTORS / "refused-enemy-cell.kex"], "Line 6"),
        (["replay", VECTORS / "refused-move-after-the-end.kex"], "over"),
        (["replay", VECTORS / "refused-swap-into-territory.kex"], "territory"),
        (["replay", VECTORS / "missing.kex"], "missing.kex"),
        (["perft", "--size", "17x2", "--depth", "1"], "16"),
        (["perft", "--game", "chess", "--depth", "1"], "chess"),
        (["match", "easy", "/no/such/program"], "/no/such/program"),
        (["frobnicate"], "frobnicate"),
    ],
)
def test_error_names_its_cause(arguments, cause):
    result = run(*arguments)
    assert (result.returncode, result.stdout) == (1, "")
    assert cause in result.stderr


def test_handshake():
    answers = ugi("ugi", "isready")
    assert answers[0].startswith("id name Kex")
    assert answers[-2:] == ["ugiok", "readyok"]
    options = {answer.split()[2] for answer in answers if answer.startswith("option name")}
    assert options >= {"Game", "Size", "Layout", "Threads"}


def test_queries_follow_the_position():
    queries = ["query gameover", "query p1turn", "query result"]
    answers = ugi(
        "setoption name Size value 2x2",
        "position startpos moves a1",
        *queries,
        "position startpos moves a1 b1 a1",
        *queries,
        "uginewgame",
        *queries,
    )
    words = "false false none true false p1win false true none".split()
    assert answers == [f"response {word}" for word in words]


@pytest.mark.parametrize(
    "limit", ["depth 3", "nodes 500", "movetime 20", "p1time 300 p2time 300 p1inc 5 p2inc 5"]
)
def test_go_finds_the_win(limit):
    position = "position fen 1:1,2:2,2:2,1:2/.,.,.,2:2/.,3:1,.,./1:1,.,2:1,. 1 mm"
    assert ugi(position, f"go {limit}") == ["bestmove a4"]


def test_endless_search_answers_only_when_stopped():
    game = ["setoption name Game value laser", "setoption name Layout value dynasty"]
    answers = ugi(*game, "setoption name Threads value 2", "go infinite", "isready", "stop")
    assert answers[0] == "readyok"
    move = answers[1].removeprefix("bestmove ")
    assert ugi(*game, f"position startpos moves {move}", "query p1turn") == ["response false"]


@pytest.mark.parametrize(
    "line",
    [
        "frobnicate",
        "position startpos moves b2 b2",
        "position fen nonsense",
        "setoption name Size value 1x1",
        "setoption name Colour value red",
        "go depth many",
        "query weather",
        "position startpos moves " + "a1 " * 500_000,
    ],
    ids=lambda line: line[:30],
)
def test_bad_line_changes_nothing(line):
    error, answer = ugi("position startpos moves a1", line, "query p1turn")
    assert error.startswith("info string error: ")
    assert answer == "response false"


def test_bench_counts_the_same_nodes_every_time():
    first, second = (output("bench", "--nodes=10000").splitlines()[-1] for _ in range(2))
    assert re.fullmatch(r"nodes: [1-9]\d+", first) and first == second


def test_match_against_a_ugi_program():
    result = run("match", "--size=5x5", "--games=6", f"{ENGINE}@nodes=2000", "easy")
    assert "6/6" in result.stderr
    assert int(re.search(r"games: 6 \(\+(\d)", result.stdout)[1]) >= 5
    assert re.search(r"score: [\d.]+% \+/- [\d.]+", result.stdout)


@pytest.mark.parametrize("game, number", [("kex", "3"), ("laser", "5")])
def test_a_name_is_a_level_of_the_game_being_played(game, number):
    def play(level):
        return output("match", "--game", game, "--games", "2", "--log", level, "1")

    def think(level):
        options = [f"setoption name Level value {level}", f"setoption name Game value {game}"]
        return ugi(*options, "position startpos", "go")

    assert play("medium") == play(number) != play("4")
    assert think("medium") == think(number)
    assert "1–10" in think("11")[0]


@pytest.mark.parametrize("game, tag", [("kex", "Size"), ("laser", "Layout")])
def test_puzzles(game, tag):
    rows = [line.split("\t") for line in output("puzzles", "--game", game).splitlines()]
    assert len({row[0] for row in rows}) == len(rows) >= 200
    assert {row[2] for row in rows} == set("1234")

    _, variant, _, log, solution = rows[-1]
    record = f'[Game "{game}"]\n[{tag} "{variant}"]\n\n{log} {solution}\n'
    assert f"winner {len(log.split()) % 2 + 1}" in output("replay", "-", stdin=record)
