"""The `hangman` command."""

import argparse
import threading
import webbrowser
from contextlib import ExitStack
from pathlib import Path

from hangman_tools.bench import BENCHMARKS, run_benchmarks
from hangman_tools.errors import run_command

# Not 8000: the offline copy would go on answering there in place of other people's projects.
DEFAULT_PORT = 4264


def serve(options: argparse.Namespace) -> int:
    from hangman_tools.build import built_site
    from hangman_tools.matchmaker import Matchmaker
    from hangman_tools.serve import LOOPBACK, SiteServer
    from hangman_tools.stun import StunServer

    interface = "0.0.0.0" if options.lan else LOOPBACK
    with SiteServer(built_site(), options.port, interface) as server, ExitStack() as helpers:
        server.matchmaker = matchmaker = helpers.enter_context(Matchmaker())
        if options.lan:
            server.stun_port = helpers.enter_context(StunServer(interface, server.server_port)).port
        print(f"Honest Hangman is at {server.url} (Ctrl+C stops it)", flush=True)
        if options.lan:
            urls = [f"http://{host}:{server.server_port}/" for host in matchmaker.lan_addresses]
            server.shared_url = urls[0] if urls else ""
            share = f"Share this address: {' or '.join(urls)}"
            print(share if urls else "This computer is on no local network.", flush=True)
        if not options.no_open:
            # In a thread, since a text-mode browser would block until it is closed.
            threading.Thread(target=webbrowser.open, args=[server.url], daemon=True).start()
        server.serve_forever()
    return 0


def build(options: argparse.Namespace) -> int:
    from hangman_tools.build import build_into
    from hangman_tools.build.room_settings import read_room_settings

    build_into(
        options.out, read_room_settings(options.settings, options.broker, options.ice), options.url
    )
    print(f"Built the site in {options.out}")
    return 0


def figures(_: argparse.Namespace) -> int:
    from hangman_tools.commands.figures import figures

    for name, value in figures():
        print(f"{value:>12}  {name}", flush=True)
    return 0


def solve(options: argparse.Namespace) -> int:
    from hangman_tools.commands.solve import DEFAULT_BUDGET, solve_file

    return solve_file(options.words, options.host, options.budget or DEFAULT_BUDGET, options.json)


def score(options: argparse.Namespace) -> int:
    from hangman_tools.commands.score import score_file

    return score_file(
        options.words, options.known, options.guesser, options.lives, options.alphabet, options.json
    )


def verify(options: argparse.Namespace) -> int:
    from hangman_tools.commands.verify import verify_file

    return verify_file(options.file)


def column(text: str) -> int | str:
    return text if text == "all" else positive(text)


def import_list(options: argparse.Namespace) -> int:
    from hangman_tools.commands.importing import read_file, report

    reading = read_file(
        options.file,
        options.alphabet,
        options.column,
        options.clue_column,
        options.header,
        options.sheet,
        options.encoding,
    )
    return report(reading, options.json)


def bench(options: argparse.Namespace) -> int:
    return run_benchmarks(options.only, options.json, options.rounds)


def positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError("must be a whole number, 1 or more")
    return int(text)


def port_number(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError("must be a number from 0 to 65535")
    return int(text)


def parser() -> argparse.ArgumentParser:
    root = argparse.ArgumentParser(prog="hangman", description="Hangman that you can check.")
    commands = root.add_subparsers(required=True, metavar="COMMAND")

    command = commands.add_parser("serve", help="build if needed, and serve the game")
    command.add_argument(
        "--port", type=port_number, default=DEFAULT_PORT, help="0 picks a free one"
    )
    command.add_argument("--no-open", action="store_true", help="don't open a browser")
    command.add_argument("--lan", action="store_true", help="open it to the local network")
    command.set_defaults(run=serve)

    command = commands.add_parser("build", help="write a static site")
    command.add_argument("--out", type=Path, required=True, metavar="DIR")
    command.add_argument(
        "--settings", type=Path, metavar="FILE", help="matchmaker settings, as JSON"
    )
    command.add_argument("--broker", metavar="URL", help="a PeerServer for online rooms")
    command.add_argument("--url", default="", help="where it will be published, for link previews")
    ice_help = "stun:HOST, turn:USER:PASSWORD@HOST or none; may be repeated"
    command.add_argument("--ice", action="append", metavar="URL", help=ice_help)
    command.set_defaults(run=build)

    command = commands.add_parser("figures", help="compute the figures that the project quotes")
    command.set_defaults(run=figures)

    command = commands.add_parser("solve", help="find the fewest misses that best play needs")
    command.add_argument(
        "--words", type=Path, required=True, metavar="FILE", help="one word a line"
    )
    command.add_argument("--host", choices=("evil", "perfect"), required=True)
    command.add_argument("--budget", type=positive, metavar="NODES", help="how long to search")
    command.add_argument("--json", action="store_true")
    command.set_defaults(run=solve)

    command = commands.add_parser("score", help="play each word of a file with a guesser")
    command.add_argument("--words", type=Path, required=True, metavar="FILE", help="one a line")
    command.add_argument("--known", type=Path, metavar="FILE", help="all that the robot may learn")
    command.add_argument(
        "--guesser", metavar="MODULE:NAME", help="a function from a Board to a letter"
    )
    command.add_argument("--lives", type=positive, default=6, metavar="N")
    command.add_argument("--alphabet", default="en", metavar="CODE")
    command.add_argument("--json", action="store_true")
    command.set_defaults(run=score)

    command = commands.add_parser("verify", help="recheck a game record")
    command.add_argument("file", type=Path, metavar="FILE")
    command.set_defaults(run=verify)

    command = commands.add_parser("import", help="read a word list, and show what it holds")
    command.add_argument("file", type=Path, metavar="FILE")
    command.add_argument("--alphabet", metavar="CODE", help="such as en or fr; else suggested")
    command.add_argument(
        "--column", type=column, metavar="N", help="the words' column, from 1, or all"
    )
    command.add_argument("--clue-column", type=int, metavar="N", help="0 for no clues")
    command.add_argument(
        "--header", action=argparse.BooleanOptionalAction, help="whether the top row is headings"
    )
    command.add_argument("--sheet", metavar="NAME", help="which sheet of a workbook")
    command.add_argument("--encoding", metavar="NAME", help="of a text file, such as cp1252")
    command.add_argument("--json", action="store_true")
    command.set_defaults(run=import_list)

    command = commands.add_parser("bench", help="run the benchmarks in Chromium")
    command.add_argument("--only", action="append", choices=BENCHMARKS, help="may be repeated")
    command.add_argument("--json", action="store_true")
    command.add_argument("--rounds", type=positive, help="visits to time for start; 9 by default")
    command.set_defaults(run=bench)
    return root


def main() -> int:
    options = parser().parse_args()
    return run_command(lambda: options.run(options))
