"""`hangman verify`: recheck a game record."""

from pathlib import Path

from hangman.proof.record import MAX_BYTES, check_record, read_record
from hangman_tools.errors import harmless
from hangman_tools.pools import pool_files

EXIT_CODES = {"verified": 0, "contradicted": 1, "unverified": 2}


def verify_file(path: Path) -> int:
    with path.open("rb") as file:
        record = read_record(file.read(MAX_BYTES + 1))
    verdict = check_record(record, pool_files().get(record.pool.name) if record.pool else None)
    print(harmless(f"{verdict.status}: {verdict.reason}"))
    if verdict.status == "verified":
        print("Compare with what was on screen before the first guess:")
        for name, digest in record.hashes.items():
            print(harmless(f"  {digest}  {name}"))
    return EXIT_CODES[verdict.status]
