"""A broker and a network in memory, which can drop, repeat and delay messages."""

import heapq
import itertools
import json
import random

from hangman.engine.alphabet import ENGLISH
from hangman.engine.board import Board
from hangman.engine.codec import from_json, to_json
from hangman.engine.rules import Rules
from hangman.engine.secret import shape_of
from hangman.proof.commitment import Opening
from hangman.room.events import Ended, Opened
from hangman.room.guest import GuestSide
from hangman.room.owner import OwnerSide
from hangman.room.saves import Save
from hangman.room.setter import SealedWord
from hangman.room.transport import carry_out


def sealed(word, lives=6):
    nonce = random.Random(word).randbytes(32).hex()
    return SealedWord(Board(shape_of(word), Rules(lives)), Opening(nonce, word, ENGLISH))


class End:
    """A side on the network. It takes the side's inputs, and logs and carries out their events."""

    def __init__(self, network, side):
        self.side, self.transport, self.events = side, MemoryTransport(network, self), []

    def __getattr__(self, name):
        def take(*arguments, **options):
            for event in getattr(self.side, name)(*arguments, **options):
                self.events.append(event)
                carry_out(event, self.transport, self.side.on_dialled)

        return take

    @property
    def room(self):
        return self.side.snapshot()

    @property
    def saved(self):
        """As it would come back from storage."""
        return from_json(Save, json.loads(json.dumps(to_json(Save(self.side.saved()))))).end

    def saw(self, kind):
        return [event for event in self.events if isinstance(event, kind)]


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

    def start(self, kind, *arguments, saved=None):
        end = End(self, kind(lambda: self.time, self.rng.randbytes, *arguments))
        if saved:
            end.side.resume(saved)
        end.start()
        return end

    def owner(self, word="banana", lives=6, is_class=False):
        owner = self.start(OwnerSide)
        owner.set_word(sealed(word, lives))
        owner.set_admission(is_class=is_class, is_locked=False)
        self.run()
        return owner

    def guest(self, code, name="", seat=None):
        guest = self.start(GuestSide, code, name, seat)
        self.run(15, until=lambda: guest.saw(Opened | Ended))
        return guest

    def reload(self, end):
        end.transport.stop()
        return self.start(type(end.side), saved=end.saved)


class MemoryTransport:
    def __init__(self, network, listener=None):
        self.network, self.listener, self.links, self.sent = network, listener, {}, []
        self.tamper = lambda text: text
        # Mute loses what it sends. Cut off, it reaches nobody. Frozen, its events pile up.
        self.is_mute = self.is_cut_off = self.is_frozen = False
        self.held, self.dials = [], []
        network.ends.append(self)

    def tell(self, event, *arguments):
        if self.is_frozen:
            self.held += [] if event == "tick" else [(event, *arguments)]
        elif self in self.network.ends:
            getattr(self.listener, event)(*arguments)

    def thaw(self):
        held, self.held, self.is_frozen = self.held, [], False
        for event in held:
            self.tell(*event)

    def reaches(self, other):
        return self.network.has_paths and not (self.is_cut_off or other.is_cut_off)

    def soon(self, event, *arguments, delay=0.01):
        self.network.later(delay, lambda: self.tell(event, *arguments))

    def register(self, address):
        if self.is_cut_off or not self.network.has_broker:
            self.soon("on_broker", "unreachable")
        else:
            owner = self.network.addresses.setdefault(address, self)
            self.soon("on_broker", "ready" if owner is self else "taken")

    def dial(self, address):
        link, other = next(self.network.order), self.network.addresses.get(address)
        self.dials.append(self.network.time)
        if self.network.has_broker and other is None:
            self.soon("on_broker", "no-such-room", delay=6)
        elif self.network.has_broker and self.reaches(other):
            self.links[link], other.links[link] = other, self
            other.soon("on_open", link)
            self.soon("on_open", link)
        return link

    def send(self, link, text):
        network, text = self.network, self.tamper(text)
        self.sent.append(text)
        is_through = link in self.links and self.reaches(self.links[link]) and not self.is_mute
        if is_through and network.rng.random() >= network.drop:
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
