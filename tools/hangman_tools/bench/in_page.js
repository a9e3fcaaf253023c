// The JavaScript side of the benchmarks.
window.bench = {
  // The textbook Evil: a Map from each pattern to an array of words.
  textbookGame(words) {
    const started = performance.now();
    const partition = (letter) => {
      const groups = new Map();
      for (const word of words) {
        let pattern = "";
        for (const character of word) pattern += character === letter ? letter : "_";
        if (groups.has(pattern)) groups.get(pattern).push(word);
        else groups.set(pattern, [word]);
      }
      return groups;
    };
    const shown = (pattern) => pattern.replaceAll("_", "").length;
    // Among patterns that show as many, the one with the earliest places is the greatest string.
    const evilsChoice = (groups) =>
      [...groups].sort(([a, as], [b, bs]) => bs.length - as.length || shown(a) - shown(b) || (a > b ? -1 : 1))[0];
    let letters = "";
    for (let blanks = words[0].length; blanks > 0; ) {
      let best;
      for (const letter of "abcdefghijklmnopqrstuvwxyz") {
        if (letters.includes(letter)) continue;
        const groups = partition(letter);
        const [pattern, kept] = evilsChoice(groups);
        const occurs = groups.size > 1 || shown(pattern) > 0;
        if (occurs && (!best || kept.length < best.kept.length)) best = { letter, pattern, kept };
      }
      letters += best.letter;
      words = best.kept;
      blanks -= shown(best.pattern);
    }
    return { ms: performance.now() - started, letters, word: words[0] };
  },

  // Leaves a mark in the trace at each guess.
  markGuesses() {
    addEventListener("keydown", ({ key }) => key.length === 1 && console.timeStamp("guess"), true);
  },

  async playGames(count) {
    const state = () => document.getElementById("game").dataset.state;
    const press = (key) => document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    for (let game = 0; game < count; game++) {
      for (const key of "etaoinshrdlcumwfgypbvkjxqz") if (state() === "playing") press(key);
      press("Enter");
      while (state() !== "playing") await new Promise(requestAnimationFrame);
    }
  },
};
