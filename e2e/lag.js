// Delays whatever finishes "a moment later", to show up a test that doesn't wait for it.
(lag) => {
  const pause = () => new Promise((resume) => setTimeout(resume, lag));
  const isRunning = () => (document.getElementById("game")?.dataset.state ?? "loading") !== "loading";

  // Pyodide schedules each step of a coroutine through one of these.
  for (const [owner, name] of [[MessagePort.prototype, "postMessage"], [globalThis.scheduler, "postTask"], [Worker.prototype, "postMessage"]]) {
    const real = owner?.[name];
    if (!real) continue;
    owner[name] = function (...given) {
      return isRunning() ? pause().then(() => real.apply(this, given)) : real.apply(this, given);
    };
  }
  const send = RTCDataChannel.prototype.send;
  RTCDataChannel.prototype.send = function (data) {
    pause().then(() => this.readyState === "open" && send.call(this, data));
  };
}
