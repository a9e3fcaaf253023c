"""The whole app on CPython, in a browser that lives in memory.

`Tab` is one person at one page. `window` has what they can do to any page, and `tab` has the
game's common steps, so that a reworded label is changed in one place.
"""

from fakes.platform import Profile, site
from fakes.tab import Tab, starting

__all__ = ["Profile", "Tab", "site", "starting"]
