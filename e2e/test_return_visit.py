"""Starting from the image of Python's memory that the first visit leaves."""

import re

import pytest
from playwright.sync_api import expect

from hangman_tools.bench.start_up import HAS_MEMORY_IMAGE
from player import eventually
from warm_start import IS_FROM_THE_IMAGE

pytestmark = pytest.mark.cold

# Wipes Pyodide's own header, which follows our first line. Returns the image's size.
DAMAGE = """async () => {
  const name = (await caches.keys()).find((name) => name.startsWith("hangman-memory"));
  const cache = await caches.open(name);
  const [key] = await cache.keys();
  const image = new Uint8Array(await (await cache.match(key)).arrayBuffer());
  const start = image.indexOf(10) + 1;
  await cache.put(key, new Response(image.fill(0, start, start + 8)));
  return image.length;
}"""


@pytest.fixture(params=["chromium", pytest.param("firefox", marks=pytest.mark.slow)])
def browser(request):
    return request.getfixturevalue(request.param)


def test_a_return_visit_starts_from_the_image_or_does_without_a_damaged_one(visitor):
    player = visitor(service_workers="allow").open()
    assert not player.page.evaluate(IS_FROM_THE_IMAGE)
    eventually(lambda: player.page.evaluate(HAS_MEMORY_IMAGE))
    nonces = set()
    for query in ("?length=5", "?length=5&lang=de"):
        earlier = len(player.requests)
        player.open(query).sees(state="playing")
        assert player.page.evaluate(IS_FROM_THE_IMAGE)
        assert not [url for url in player.requests[earlier:] if "xz-worker" in url]
        commitment = player.value("commitment")
        player.type("zqxjkvwfybghmp").sees(state="lost").command_gives(commitment)
        nonces.add(re.search("([0-9a-f]{64}):", player.value("check-command"))[1])
    # Not the hashes: different words would hide that both visits drew the same bytes.
    assert len(nonces) == 2
    player.reads("Nächstes Wort", "#onward").go("Puzzles").sees(mode="puzzle")

    player.page.evaluate("() => sessionStorage.setItem('hangman-memory', 'never finished')")
    assert not player.reload().page.evaluate(IS_FROM_THE_IMAGE)

    player.is_sabotaged = True
    assert player.page.evaluate(DAMAGE)
    player.page.goto(player.site + "?mode=evil")
    expect(player.game).to_have_attribute("data-state", "playing", timeout=90_000)
    assert not player.page.evaluate(IS_FROM_THE_IMAGE)
    assert not player.page.evaluate(DAMAGE)
