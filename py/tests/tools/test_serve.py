"""What `serve` runs beside the site: the matchmaker and, with --lan, STUN."""

import json
import random
import re
import socket
import struct
import subprocess
import sys
import threading
import time
import urllib.request
from concurrent.futures import ThreadPoolExecutor

import pytest

from hangman_tools.matchmaker import Matchmaker
from hangman_tools.serve import LOOPBACK, SiteServer, _gzipped
from hangman_tools.stun import StunServer, answer

COOKIE = 0x2112A442
TRANSACTION = b"twelve bytes"
UPGRADE = (
    b"GET /matchmaker/peerjs?key=peerjs&id=a&token=b HTTP/1.1\r\nHost: a\r\n"
    b"Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
    b"Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
)


def stun_message(kind, body=b""):
    return struct.pack("!HHI12s", kind, len(body), COOKIE, TRANSACTION) + body


def check_stun(port):
    """Packed here from the format, so that the library isn't checked against itself."""
    with socket.socket(type=socket.SOCK_DGRAM) as client:
        client.settimeout(30)
        client.connect((LOOPBACK, port))
        client.send(b"junk first")
        client.send(stun_message(0x0001))
        own_port = client.getsockname()[1]
        mapped = struct.pack("!HHHHI", 0x20, 8, 1, own_port ^ COOKIE >> 16, 0x7F000001 ^ COOKIE)
        assert client.recv(100) == stun_message(0x0101, mapped)


def ice_servers(url):
    with urllib.request.urlopen(url + "matchmaker/ice") as response:
        return json.load(response)


def upgrade_status(server):
    with socket.create_connection((LOOPBACK, server.server_port)) as client:
        client.sendall(UPGRADE)
        return int(client.recv(12)[9:])


@pytest.fixture
def server(tmp_path):
    with SiteServer(tmp_path) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()


def test_a_matchmaker_that_dies_is_started_again_and_one_that_is_stopped_is_not(server):
    with Matchmaker() as server.matchmaker:
        for _ in range(2):
            server.matchmaker.process.kill()
            server.matchmaker.process.wait()
            deadline = time.monotonic() + 60
            while (status := upgrade_status(server)) != 101:
                assert status == 503 and time.monotonic() < deadline
                time.sleep(0.1)
    assert server.matchmaker.process.returncode == 0
    assert upgrade_status(server) == 503


def test_stun_moves_to_a_free_port_if_its_own_is_taken():
    with StunServer(LOOPBACK) as first, StunServer(LOOPBACK, first.port) as second:
        assert second.port != first.port
        check_stun(second.port)


@pytest.mark.parametrize(
    "datagram",
    [
        b"",
        stun_message(0x0001)[:-1],
        stun_message(0x0101),
        stun_message(0x0003),
        stun_message(0x0001, struct.pack("!HH", 0x24, 0)),
    ],
    ids=["empty", "short", "a response", "a TURN request", "a bad attribute"],
)
def test_stun_answers_only_binding_requests(datagram):
    assert answer(datagram, (LOOPBACK, 1)) is None


def test_the_page_is_told_of_no_stun_server_but_ours(server):
    assert ice_servers(server.url) == []
    server.stun_port = 4264
    assert ice_servers(server.url) == [{"urls": "stun:127.0.0.1:4264"}]
    server.shared_url = "http://192.0.2.7:4264/"
    assert ice_servers(server.url) == [{"urls": "stun:192.0.2.7:4264"}]


def test_serve_with_lan_answers_stun_on_the_port_that_it_names():
    command = [sys.executable, "-m", "hangman_tools", "serve", "--no-open", "--lan", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            [named] = ice_servers(re.search(r"http://\S+", process.stdout.readline())[0])
            check_stun(int(named["urls"].rpartition(":")[2]))
        finally:
            process.terminate()


def test_a_broken_download_can_go_on_from_where_it_stopped(tmp_path):
    (tmp_path / "words.txt").write_bytes(b"0123456789")

    def answer(wanted):
        headers = {"Range": wanted, "Accept-Encoding": "gzip" * (wanted == "bytes=4-")}
        with urllib.request.urlopen(
            urllib.request.Request(site.url + "words.txt", None, headers)
        ) as it:
            return it.status, it.headers["Content-Range"], it.read()

    with SiteServer(tmp_path) as site, ThreadPoolExecutor() as threads:
        threads.submit(site.serve_forever)
        try:
            assert answer("bytes=4-") == (206, "bytes 4-9/10", b"456789")
            for other in ("bytes=10-", "bytes=1-2", "bytes=-3", "pages"):
                assert answer(other) == (200, None, b"0123456789")
        finally:
            site.shutdown()


def test_a_file_that_thirty_ask_for_at_once_is_gzipped_once(tmp_path):
    (tmp_path / "big.wasm").write_bytes(random.Random(0).randbytes(3_000_000))
    with SiteServer(tmp_path) as site, ThreadPoolExecutor(31) as threads:
        threads.submit(site.serve_forever)
        request = urllib.request.Request(site.url + "big.wasm", headers={"Accept-Encoding": "gzip"})
        before = _gzipped.cache_info().misses
        try:
            bodies = set(threads.map(lambda _: urllib.request.urlopen(request).read(), range(30)))
        finally:
            site.shutdown()
    assert (len(bodies), _gzipped.cache_info().misses - before) == (1, 1)
