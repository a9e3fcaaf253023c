"""The project as others get it: installed outside the checkout, and as the README describes it."""

import doctest
import os
import re
import shutil
import subprocess
import sys
import sysconfig
import urllib.request
import venv

import pytest

import hangman
from hangman_tools.build import built_site
from hangman_tools.build.room_settings import read_room_settings
from hangman_tools.paths import PROJECT, cache

OFFLINE = ["--no-deps", "--no-index", "--no-build-isolation", "--no-cache-dir", "--quiet"]


def source_to_install(kind, folder):
    shutil.copytree(PROJECT, folder, ignore=shutil.ignore_patterns(".*", "__pycache__"))
    if kind == "wheel":
        subprocess.check_call(
            [sys.executable, "-m", "pip", "wheel", *OFFLINE, "-w", folder, folder]
        )
        return next(folder.glob("*.whl"))
    git = ["git", "-C", folder, "-c", "user.name=test", "-c", "user.email=test@example.test"]
    for step in (["init", "-q"], ["add", "."], ["commit", "-qm", "all", "--no-gpg-sign"]):
        subprocess.check_call([*git, *step])
    return f"git+{folder.as_uri()}"


@pytest.mark.parametrize("kind", ["wheel", pytest.param("git", marks=pytest.mark.slow)])
def test_an_installed_copy_serves_and_builds_the_very_same_bytes(kind, tmp_path):
    source, home = source_to_install(kind, tmp_path / "source"), tmp_path / "env"
    # The new environment borrows this one's libraries and downloads, so it needs no network.
    venv.create(home)
    [site_packages] = home.glob("lib/*/site-packages")
    (site_packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    (home / "hangman-cache").mkdir()
    here = built_site(read_room_settings(None, None, None))
    # Compiled Python is named after its sources. Only the slow test compiles it a second time.
    for borrowed in ("npm", "wheels", "xz", *["python"] * (kind == "wheel")):
        for folder in cache().glob(f"{borrowed}-*"):
            (home / "hangman-cache" / folder.name).symlink_to(folder)
    clean = {k: v for k, v in os.environ.items() if k not in ("PYTHONPATH", "HANGMAN_CACHE")}
    outside = {"cwd": tmp_path, "env": clean}
    subprocess.check_call(
        [home / "bin/python", "-m", "pip", "install", *OFFLINE, source], **outside
    )
    shutil.rmtree(tmp_path / "source")

    subprocess.check_call([home / "bin/hangman", "build", "--out", "public"], **outside)
    assert (tmp_path / "public/SHA256SUMS").read_text() == (here / "SHA256SUMS").read_text()

    command = [home / "bin/hangman", "serve", "--no-open", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **outside) as server:
        try:
            url = re.search(r"http://\S+", server.stdout.readline())[0]
            assert urllib.request.urlopen(url).read() == (built_site() / "index.html").read_bytes()
        finally:
            server.terminate()

    shutil.rmtree(site_packages / "hangman_tools")
    code = "import hangman; print(len(hangman.load_pool('everyday-7')))"
    assert subprocess.check_output([home / "bin/python", "-c", code], **outside) == b"1000\n"


def test_the_readmes_example_runs():
    [example] = re.findall(r"```pycon\n(.*?)```", (PROJECT / "README.md").read_text(), re.DOTALL)
    test = doctest.DocTestParser().get_doctest(example, {}, "README", None, 0)
    assert doctest.DocTestRunner().run(test) == (0, len(test.examples))
    assert len(test.examples) > 3


def test_the_public_api_is_the_documented_one():
    documented = re.findall(r"^\| `(\w+)", (PROJECT / "docs/python.md").read_text(), re.MULTILINE)
    assert sorted(documented) == sorted(hangman.__all__)
