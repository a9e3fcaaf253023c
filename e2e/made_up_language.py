"""A language that has no plain Latin letter, so that English stands out on the page."""

import json
import re
import string

# The made-up language borrows a real one's code and plural rule.
CODE = "eo"
ACCENTED = str.maketrans(
    string.ascii_letters, "åƀçđéƒĝĥîĵķļɱñöþǫŕšţûṽŵẋýžÅƁÇĐÉƑĜĤÎĴĶĻṀÑÖÞǪŔŠŢÛṼŴẊÝŽ"
)
NOT_FOR_TRANSLATORS = re.compile(r"(\{\w+\}|%\(\w+\)s|<[^>]+>|&\w+;)")
# Dealt words have 11 letters. What the tests type is Russian, so it needs no exception.
LONG = "length=11&pool=everyday"
DATA = re.compile(
    r"""Honest(\ Hangman)?|Hangman
      | \b([a-z]{11}|[A-Z]{11})\b             # a dealt word
      | \b([0-9a-f]{8}|[0-9a-f]{12,64})\b     # a hash
      | http://\S+ | [\w/.-]+\.(txt|tsv|csv|json|bin|xlsx|js)\b
      | \beveryday-11\b                      # a pool's file, without its ending
      | ^(English|Esperanto)$                 # a language's name for itself
      | ^(games/|honest-hangman)$             # the site's address, in pieces that can wrap
    """,
    re.VERBOSE,
)

# Reports all text as it appears, so that nothing is missed for being brief or hidden.
WATCH = """{
  const ATTRIBUTES = ["aria-label", "aria-description", "aria-valuetext", "placeholder", "title",
    "alt", "label"];
  const seen = new Set();
  const report = (text, place) => {
    if (!text?.trim() || seen.has(text)) return;
    seen.add(text);
    console.debug("shown " + JSON.stringify([text, place]));
  };
  const placeOf = (element) => `${element.localName} in #${element.closest("[id]")?.id}`;
  const rulesIn = (parent) =>
    [...parent.cssRules ?? []].flatMap((rule) => [rule, ...rulesIn(rule)]);
  const scan = () => {
    if (document.documentElement?.lang !== "%s") return;
    const attributes = [...ATTRIBUTES];
    for (const { style, selectorText } of [...document.styleSheets].flatMap(rulesIn)) {
      for (const [, text, name] of (style?.content ?? "").matchAll(/"(.*?)"|attr\\((.*?)\\)/g)) {
        name ? attributes.push(name) : report(text, selectorText);
      }
    }
    report(document.querySelector("meta[name=description]")?.content, "description");
    for (const element of document.querySelectorAll("title, body *")) {
      for (const name of attributes) report(element.getAttribute(name), placeOf(element));
      // `code` holds hashes and shell commands.
      if (element.matches("script, noscript, mpy-config, code")) continue;
      for (const node of element.childNodes) {
        if (node.nodeType === Node.TEXT_NODE) report(node.data, placeOf(element));
      }
    }
  };
  new MutationObserver(scan).observe(
    document, { subtree: true, childList: true, attributes: true, characterData: true });
}""".replace("%s", CODE)


def made_up(english):
    pieces = NOT_FOR_TRANSLATORS.split(english)
    return "".join(p if index % 2 else p.translate(ACCENTED) for index, p in enumerate(pieces))


def shown(player):
    """Each text so far, with its place."""
    return dict(json.loads(line[6:]) for line in player.console if line.startswith("shown "))


def bypassed(player, *data):
    """The texts that hold a Latin word other than data."""
    assert shown(player), "the page was never in the made-up language"
    given = sorted(map(re.escape, filter(None, data)), key=len, reverse=True)
    own = re.compile(rf"\b({'|'.join(given)})\b", re.IGNORECASE)
    return {
        text: place
        for text, place in shown(player).items()
        if re.search("[A-Za-z]{2}", DATA.sub("", own.sub("", text)))
    }


def all_is_translated(player, *data):
    found = [f"{place}: {text}" for text, place in bypassed(player, *data).items()]
    assert not found, "\n".join(["This text bypassed the catalogue:", *found])


def press(player, label):
    """The first visible button or link whose name starts with this label."""
    name = re.compile(f"^{re.escape(made_up(label))}($|[:, ])")
    page = player.page
    page.get_by_role("button", name=name).or_(page.get_by_role("link", name=name)).first.click()
    return player


def reads(player, english, where="#game"):
    return player.reads(made_up(english), where)
