"""People on one network in memory, for the tests of rooms."""

import itertools

import pytest

from fakes import Profile, Tab
from network import Network


@pytest.fixture
def person():
    """Makes a tab in a new browser, on the same network as the rest."""
    network, seeds = Network(), itertools.count()
    return lambda url="?mode=friend": Tab(url, Profile(seed=next(seeds), network=network))


@pytest.fixture
def host(person):
    return person().host("banana")


@pytest.fixture
def guest(person, host):
    return person().join(host.code)
