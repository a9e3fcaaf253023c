import os
import re
import shutil
import socket
import subprocess
import sys
import urllib.error
import urllib.request

import pytest

from hangman_tools.paths import PROJECT

HANGMAN = [sys.executable, "-m", "hangman_tools"]


def hangman(*arguments, **options):
    command = [*HANGMAN, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, **options)


def test_serve_prints_its_address_and_serves_only_the_site():
    command = [*HANGMAN, "serve", "--no-open", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            url = re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline())[0]
            assert b'id="game"' in urllib.request.urlopen(url).read()
            with pytest.raises(urllib.error.HTTPError, match="404"):
                urllib.request.urlopen(url + "%2e%2e/%2e%2e/pyvenv.cfg")
        finally:
            server.terminate()


def test_a_busy_port_gets_one_clear_line():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        done = hangman("serve", "--no-open", "--port", port)
    assert done.returncode == 2
    assert done.stderr == f"hangman: port {port} is in use; choose another with --port\n"


def test_a_failed_download_gets_one_clear_line(tmp_path):
    shutil.copytree(PROJECT / "tools", tmp_path / "tools")
    shutil.copy(PROJECT / "requirements.lock", tmp_path)
    no_packages = os.environ | {"PIP_NO_INDEX": "1", "PIP_FIND_LINKS": str(tmp_path)}
    command = [sys.executable, tmp_path / "tools/run.py", "figures"]
    done = subprocess.run(command, env=no_packages, capture_output=True, text=True)
    assert done.returncode == 2
    assert done.stderr.splitlines()[-1].startswith("hangman: could not download")
    assert len(done.stderr.splitlines()) == 2


def test_build_replaces_its_own_files_and_no_others(tmp_path):
    assert hangman("build", "--out", tmp_path).returncode == 0
    (tmp_path / "CNAME").write_text("mine")
    assert hangman("build", "--out", tmp_path).returncode == 0
    assert (tmp_path / "CNAME").read_text() == "mine"
    assert (
        subprocess.run(["sha256sum", "--quiet", "-c", "SHA256SUMS"], cwd=tmp_path).returncode == 0
    )


def test_build_refuses_a_folder_of_other_things(tmp_path):
    (tmp_path / "index.html").write_text("mine")
    assert "holds other files" in hangman("build", "--out", tmp_path).stderr
    assert (tmp_path / "index.html").read_text() == "mine"


def test_serve_with_lan_starts_a_matchmaker_and_says_what_to_share():
    command = [*HANGMAN, "serve", "--no-open", "--lan", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            port = int(re.search(r":(\d+)/", server.stdout.readline())[1])
            assert re.match(
                "Share this address: http|This computer is on no", server.stdout.readline()
            )
            with socket.create_connection(("127.0.0.1", port)) as client:
                client.sendall(
                    b"GET /matchmaker/peerjs?key=peerjs&id=a&token=b HTTP/1.1\r\nHost: a\r\n"
                    b"Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
                    b"Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
                )
                assert client.recv(12) == b"HTTP/1.1 101"
        finally:
            server.terminate()
