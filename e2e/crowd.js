// Guests that speak the room protocol and nothing else.
async ({ address, guests, guesses }) => {
  const broker = new URL("matchmaker/", location.href);
  const options = { host: broker.hostname, port: broker.port, path: broker.pathname, config: { iceServers: [] } };
  const started = performance.now();
  let joined = 0, startGuessing;
  const allJoined = new Promise((resolve) => (startGuessing = resolve));

  const play = (number) => new Promise((resolve, reject) => {
    const peer = new peerjs.Peer(`crowd-${address}-${number}`, options);
    const waits = [];
    let turn = -1, askedAt, joinedAfter;
    peer.on("error", reject).on("open", () => {
      const channel = peer.connect(address, { reliable: true, serialization: "raw" });
      const say = () => channel.send(JSON.stringify({
        version: 2, type: "guest", token: `t${number}`, visit: "v", name: `Pupil ${number}`,
        move: guesses[turn] ? { number: 1, turn, letter: guesses[turn] } : null,
      }));
      const ask = () => { turn += 1; askedAt = performance.now(); say(); };
      channel.on("open", () => { say(); setInterval(say, 2000); });
      channel.on("data", (text) => {
        const { news } = JSON.parse(text);
        if (joinedAfter === undefined) {
          joinedAfter = performance.now() - started;
          allJoined.then(ask);
          if (++joined === guests) startGuessing();
        }
        if (turn >= 0 && news.clues.length > turn) { waits.push(performance.now() - askedAt); ask(); }
        if (news.revealed) resolve({ news, waits, joinedAfter, doneAfter: performance.now() - started });
      });
    });
  });
  const limit = new Promise((_, reject) => setTimeout(reject, 180000, new Error("the class never finished")));
  return Promise.race([limit, Promise.all(Array.from({ length: guests }, (_, number) => play(number)))]);
};
