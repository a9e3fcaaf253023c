"""`hangman verify`: recheck a game record."""

from functools import cache
from pathlib import Path

from hangman.engine.board import Board, Clue, Guess
from hangman.engine.pool import Pool
from hangman.proof.commitment import sha256
from hangman.proof.record import MAX_BYTES, PoolNote, Record, read_record
from hangman.proof.record_check import check_record
from hangman.proof.report import Report
from hangman.proof.robot_check import boards_seen
from hangman.robot.knowledge import file_name
from hangman.shipped_pools import pool_files
from hangman.shipped_robot import robot_file, shipped_guesser
from hangman.solver.perfect import decide
from hangman_tools.errors import harmless

EXIT_CODES = {"verified": 0, "contradicted": 1, "unverified": 2}


def _robots_letters(record: Record) -> list[str] | None:
    alphabet = record.start.alphabet
    if not record.robot or record.robot != PoolNote(
        file_name(alphabet), sha256(robot_file(alphabet))
    ):
        return None
    return [*map(shipped_guesser(alphabet), boards_seen(record))]


def report_on(record: Record) -> Report:
    text = pool_files().get(record.pool.name) if record.pool else None
    pool = cache(lambda: Pool(text or "", record.start.alphabet))

    def perfect_answer(board: Board, guess: Guess) -> tuple[Clue, bool]:
        decision = decide(pool(), board, guess)
        return decision.clue, decision.proved

    return check_record(record, text, perfect_answer, _robots_letters(record))


def verify_file(path: Path) -> int:
    with path.open("rb") as file:
        record = read_record(file.read(MAX_BYTES + 1))
    report = report_on(record)
    print(harmless(f"{report.status}: {report.reason}"))
    for heading, lines in report.lists.items():
        print(f"{heading}:")
        for line in lines:
            print(harmless(f"  {line}"))
    if report.status == "verified":
        print("Compare with what was on screen before the first guess:")
        for name, digest in record.hashes.items():
            print(harmless(f"  {digest}  {name}"))
    return EXIT_CODES[report.status]
