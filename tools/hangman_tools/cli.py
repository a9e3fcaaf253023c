"""The `hangman` command."""

import argparse
import webbrowser
from pathlib import Path

from hangman_tools.errors import run_command

DEFAULT_PORT = 8000


def serve(options: argparse.Namespace) -> int:
    from hangman_tools.build import built_site
    from hangman_tools.serve import SiteServer

    with SiteServer(built_site(), options.port) as server:
        print(f"Honest Hangman is at {server.url} (Ctrl+C stops it)", flush=True)
        if not options.no_open:
            webbrowser.open(server.url)
        server.serve_forever()
    return 0


def build(options: argparse.Namespace) -> int:
    from hangman_tools.build import build_into

    build_into(options.out)
    print(f"Built the site in {options.out}")
    return 0


def figures(_: argparse.Namespace) -> int:
    from hangman_tools.figures import figures

    for name, value in figures():
        print(f"{name:<72}{value}", flush=True)
    return 0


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
    command.set_defaults(run=serve)

    command = commands.add_parser("build", help="write a static site")
    command.add_argument("--out", type=Path, required=True, metavar="DIR")
    command.set_defaults(run=build)

    command = commands.add_parser("figures", help="compute the figures that the project quotes")
    command.set_defaults(run=figures)
    return root


def main() -> int:
    options = parser().parse_args()
    return run_command(lambda: options.run(options))
