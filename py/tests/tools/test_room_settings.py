import pytest

from hangman_tools.build.room_settings import OWN_MATCHMAKER, read_room_settings
from hangman_tools.errors import ToolError


def test_a_published_site_uses_the_public_broker_and_a_served_one_nothing_outside():
    published = read_room_settings(None, None, None)
    assert published.matchmaker_host == "0.peerjs.com"
    assert published.helper_hosts == ["stun.l.google.com"]
    assert (OWN_MATCHMAKER.broker, OWN_MATCHMAKER.ice_servers) == ("matchmaker/", [])


def test_a_file_overrides_the_defaults_and_flags_override_the_file(tmp_path):
    file = tmp_path / "rooms.json"
    file.write_text('\ufeff{"broker": "https://a.test/peers", "ice_servers": []}')
    assert read_room_settings(file, None, None).matchmaker_host == "a.test"
    flagged = read_room_settings(file, "wss://b.test:9000", ["turn:me:p%40ss@c.test:3478"])
    assert read_room_settings(file, None, ["stun:[::1]:3478"]).helper_hosts == ["::1"]
    assert flagged.broker == "https://b.test:9000/"
    assert flagged.ice_servers == [
        {"urls": "turn:c.test:3478", "username": "me", "credential": "p@ss"}
    ]


@pytest.mark.parametrize(
    ("broker", "ice"),
    [
        ("a.test", None),
        ("https://[::::]/", None),
        ("https://a.test:99999/", None),
        (None, ["stun:a.test:99999"]),
        ('https://a.test/"; script-src *', None),
        (None, ["a.test"]),
        (None, ["turn:a.test"]),
    ],
)
def test_bad_settings_are_refused(broker, ice):
    with pytest.raises(ToolError):
        read_room_settings(None, broker, ice)
