// node matchmaker.cjs PEER_PACKAGE: runs PeerServer on a free loopback port until its input closes.
const { networkInterfaces } = require("node:os");
const { PeerServer } = require(process.argv[2]);

PeerServer({ host: "127.0.0.1", port: 0, path: "/" }, (server) => {
  const addresses = Object.values(networkInterfaces())
    .flat()
    .filter(({ family, internal }) => family === "IPv4" && !internal)
    .map(({ address }) => address);
  console.log(JSON.stringify({ port: server.address().port, addresses }));
}).on("error", () => {}); // one bad client must not end everyone's rooms
process.stdin.on("end", () => process.exit()).resume();
