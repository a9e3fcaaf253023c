"""Four-letter room codes."""

import re
import unicodedata

from hangman.engine.chance import Entropy, choose
from hangman.engine.errors import InputError
from hangman.text import tr

LENGTH = 4
# Without vowels a code spells no word, in any language. What is left are abbreviations.
_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"
_RUDE = re.compile(
    "F.?C?K|FCX|SH.?T|CNT|KNT|CCK|CKS|DCK|D.?CK|PSS|PRN|NGG|NGR|FGT|FGS|KKK|XXX|SXX|WTF|STF|BTCH|"
    "TWT|WNK|SLT|JZZ|RTRD|DMN|CRP|PNS|TTS|KMS|BDSM|MLF|NZ.|HTLR|SPZ|WHR|NSFW"
)
# A broker's name space is shared by everyone. The 1 changes only if the greeting does, so that
# two releases can still meet and tell their users that they differ.
_PREFIX = "honest-hangman-1-"


def draw_code(entropy: Entropy) -> str:
    while True:
        code = "".join(choose(_LETTERS, entropy) for _ in range(LENGTH))
        if not _RUDE.search(code):
            return code


def read_code(typed: str) -> str:
    """A code as typed, in either case and with stray spaces, or a pasted room link."""
    code = "".join(unicodedata.normalize("NFKC", typed).rpartition("room=")[2].split()).upper()
    if not re.fullmatch(f"[A-Z]{{{LENGTH}}}", code):
        raise InputError(tr("A room code is four letters, such as BKTM."))
    if code.strip(_LETTERS):
        raise InputError(
            tr("There is no room {code}: a code never has A, E, I, O, U or Y.", code=code)
        )
    return code


def room_address(code: str) -> str:
    return _PREFIX + code


def guest_address(visit: str) -> str:
    return f"{_PREFIX}guest-{visit}"
