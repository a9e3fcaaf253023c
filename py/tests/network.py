"""A broker and a network in memory, which can drop, repeat and delay messages."""

import heapq
import itertools
import random

from hangman.engine.alphabet import ENGLISH
from hangman.engine.board import Board
from hangman.engine.rules import Rules
from hangman.engine.secret import shape_of
from hangman.proof.commitment import Opening
from hangman.room.guest import GuestSide
from hangman.room.host import HostSide
from hangman.room.setter import Puzzle
from hangman.room.side import Edge


def puzzle(word, lives=6):
    nonce = random.Random(word).randbytes(32).hex()
    return Puzzle(Board(shape_of(word), Rules(lives)), Opening(nonce, word, ENGLISH))


class Network:
    def __init__(self, seed=0, drop=0.0, repeat=0.0, delay=0.0):
        self.rng, self.drop, self.repeat, self.delay = random.Random(seed), drop, repeat, delay
        self.time, self.queue, self.order = 0.0, [], itertools.count()
        self.addresses, self.ends = {}, []
        self.has_broker, self.has_paths = True, True

    def later(self, delay, step):
        heapq.heappush(self.queue, (self.time + delay, next(self.order), step))

    def run(self, seconds=1, until=None):
        """Let simulated time pass. With `until`, it must come true within the time."""
        for _ in range(seconds):
            if until and until():
                return
            end = self.time + 1
            while self.queue and self.queue[0][0] <= end:
                self.time, _, step = heapq.heappop(self.queue)
                step()
            self.time = end
            for transport in list(self.ends):
                transport.tell("tick")
        assert until is None or until()

    def side(self, kind, *arguments, saved=None):
        transport = MemoryTransport(self)
        side = transport.listener = kind(
            Edge(transport, lambda: self.time, self.rng.randbytes), *arguments
        )
        if saved:
            side.restore(saved)
            side.has_joined = True
        side.start()
        return side

    def host(self, word="banana", lives=6, is_class=False):
        host = self.side(HostSide)
        host.set_word(puzzle(word, lives))
        host.set_door(is_class=is_class, is_locked=False)
        self.run()
        return host

    def guest(self, code, name=""):
        guest = self.side(GuestSide, code, name)
        self.run(15, until=lambda: guest.has_joined or guest.failure)
        return guest

    def reload(self, side):
        side.edge.transport.stop()
        arguments = [side.code] if isinstance(side, GuestSide) else []
        return self.side(type(side), *arguments, saved=side.to_json())


class MemoryTransport:
    def __init__(self, network, listener=None):
        self.network, self.listener, self.links, self.sent = network, listener, {}, []
        self.tamper = lambda text: text
        network.ends.append(self)

    def tell(self, event, *arguments):
        if self in self.network.ends:
            getattr(self.listener, event)(*arguments)

    def soon(self, event, *arguments, delay=0.01):
        self.network.later(delay, lambda: self.tell(event, *arguments))

    def register(self, address):
        if not self.network.has_broker:
            self.soon("on_broker", "unreachable")
        else:
            owner = self.network.addresses.setdefault(address, self)
            self.soon("on_broker", "ready" if owner is self else "taken")

    def dial(self, address):
        link, other = next(self.network.order), self.network.addresses.get(address)
        if self.network.has_broker and other is None:
            self.soon("on_broker", "no-such-room", delay=6)
        elif self.network.has_broker and self.network.has_paths:
            self.links[link], other.links[link] = other, self
            other.soon("on_open", link)
            self.soon("on_open", link)
        return link

    def send(self, link, text):
        network, text = self.network, self.tamper(text)
        self.sent.append(text)
        if link in self.links and network.has_paths and network.rng.random() >= network.drop:
            for _ in range(1 + (network.rng.random() < network.repeat)):
                delay = 0.01 + network.rng.random() * network.delay
                self.links[link].soon("on_text", link, text, delay=delay)

    def close(self, link):
        if other := self.links.pop(link, None):
            other.links.pop(link, None)
            other.soon("on_close", link, delay=0.5)

    def stop(self):
        for link in list(self.links):
            self.close(link)
        network = self.network
        network.ends = [end for end in network.ends if end is not self]
        network.addresses = {
            name: end for name, end in network.addresses.items() if end is not self
        }
