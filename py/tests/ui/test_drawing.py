import pytest

from fakes import Profile, Tab
from network import Network


def in_a_room():
    network = Network()
    host = Tab("?mode=friend", Profile(network=network)).host()
    return host, Tab("?mode=friend", Profile(seed=1, network=network)).join(host.code).type("a")


def with_a_link():
    tab = Tab()
    tab.challenge("Pikachu")
    return tab


SCENES = {
    "a new game": Tab,
    "the hint": lambda: Tab().hint().type("e"),
    "the hint, left on": lambda: Tab().hint().win().next_word(),
    "the hint on a friend's word": lambda: Tab().pass_screen("giraffe").hint(),
    "perfect": lambda: Tab("?mode=perfect&length=9").hint().type("e"),
    "a cut": lambda: Tab("?cut=1"),
    "an ending": lambda: Tab("?mode=pack").win(),
    "a review": lambda: Tab().type("e").win().press("Review"),
    "unfinished games": lambda: Tab().type("e").deal(),
    "a challenge": with_a_link,
    "the editor": lambda: Tab().write_list("cat\ndog"),
    "a shared list": lambda: Tab().make_list("cat\ndog").on_list("Share"),
    "options and the trash": lambda: Tab().win().erase(),
    "help": lambda: Tab("?page=help"),
    "the check page": lambda: Tab("?page=verify").drop(Tab().win().record()),
    "a host": lambda: in_a_room()[0].wait(),
    "a guest": lambda: in_a_room()[1].wait().hint(),
}


@pytest.mark.parametrize("scene", SCENES)
def test_drawing_changes_nothing(scene):
    tab = SCENES[scene]()
    page = tab.source()
    assert tab.redraw() == tab.redraw() == []
    assert tab.source() == page
    # A view that read storage would set these aside.
    tab.profile.local.items.update(dict.fromkeys(tab.profile.local.items, "damaged"))
    assert tab.redraw() == []
