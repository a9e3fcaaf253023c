// Left to itself, the browser would fetch a font only when a guess revealed a letter of it.
// Our own words for a rack of Latin-1 keys need only the first font; any other game gets them all.
function fetchFontsAhead() {
  const game = byId("game");
  const observer = new MutationObserver(check);
  function check() {
    const isOurs = ["classic", "evil", "perfect"].includes(game.dataset.mode) && game.dataset.screen !== "friend";
    if (isOurs && !/[\u0100-\u1dff\u1ea0-\u1eff]/.test(byId("rack").textContent.toLowerCase())) return;
    observer.disconnect();
    document.fonts.forEach((font) => font.load().catch(ignore));
  }
  observer.observe(game, { attributeFilter: ["data-mode", "data-screen"] });
  observer.observe(byId("rack"), { subtree: true, childList: true, characterData: true });
  check();
}
