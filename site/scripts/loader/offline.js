// The page's side of the offline copy and of updates. The other side is sw.js.
const UPDATE_MS = 5000;

// A downloaded update starts only here, before Python does, so it never interrupts a game.
async function adoptUpdate() {
  const workers = navigator.serviceWorker;
  const { waiting } = workers?.controller ? await workers.getRegistration() : {};
  if (!waiting) return;
  workers.oncontrollerchange = () => location.reload();
  await new Promise((declined) => {
    workers.onmessage = declined;
    setTimeout(declined, UPDATE_MS);
    waiting.postMessage("take over");
  });
  workers.oncontrollerchange = null;
}

// Only once the game is playable, so that the offline copy doesn't compete with it.
async function keepForOffline() {
  const workers = navigator.serviceWorker;
  offerUpdates(workers, await workers.register("sw.js", { updateViaCache: "none" }));
  const { active } = await workers.ready;
  // What was fetched tells the worker which languages are in use.
  active.postMessage({ used: performance.getEntriesByType("resource").map(({ name }) => name) });
}

// Every game is saved as it goes, so taking an update is only a reload.
function offerUpdates(workers, registration) {
  const offer = () => (byId("update").hidden &&= !(registration.waiting && workers.controller));
  const watch = () => registration.installing?.addEventListener("statechange", offer);
  registration.onupdatefound = watch;
  watch();
  offer();
  document.addEventListener("visibilitychange", () => document.hidden || registration.update().catch(ignore));
  byId("update").onclick = () => {
    if (!registration.waiting) return location.reload(); // another tab has taken it
    workers.oncontrollerchange = () => location.reload();
    registration.waiting.postMessage("update now");
  };
}
