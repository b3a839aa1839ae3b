// The peer that benchmarks/server.py compares with: boardgame.io, in memory, on a game that only counts.
// `node boardgame_io.cjs serve PORT`, or `play PORT TABLES ACTIONS`. NODE_PATH says where it is installed.
const [role, port, tables, actions] = process.argv.slice(2);

// With undo on, every move would carry the whole turn so far, which is not its best case.
const game = {
  name: "count",
  disableUndo: true,
  setup: () => ({ count: 0 }),
  moves: { add: { move: ({ G }) => void G.count++, client: false } },
};

function serve() {
  const { Origins, Server } = require("boardgame.io/server");
  const server = Server({ games: [game], origins: [Origins.LOCALHOST] });
  // Its `run` takes no host, and would listen on every address.
  const listen = server.app.listen.bind(server.app);
  server.app.listen = (at, ready) => listen(at, "127.0.0.1", ready);
  server.run(Number(port), () => console.log("ready"));
}

async function sit(matchID) {
  const { Client } = require("boardgame.io/client");
  const { SocketIO } = require("boardgame.io/multiplayer");
  const multiplayer = SocketIO({
    server: `127.0.0.1:${port}`,
    socketOpts: { transports: ["websocket"], forceNew: true },
  });
  const client = Client({ game, multiplayer, matchID, playerID: "0", numPlayers: 1, debug: false });
  client.start();
  await until(client, 0);
  return client;
}

function until(client, count) {
  return new Promise((reached) => {
    const stop = client.subscribe((state) => {
      if (state?.G.count === count) queueMicrotask(() => reached(stop()));
    });
  });
}

async function play() {
  const names = Array.from({ length: Number(tables) }, (_, table) => `${process.pid}-${table}`);
  const clients = await Promise.all(names.map(sit));
  const lines = require("node:readline").createInterface({ input: process.stdin })[Symbol.asyncIterator]();
  console.log("seated");
  await lines.next();
  await Promise.all(
    clients.map(async (client) => {
      for (let count = 1; count <= Number(actions); count++) {
        const answered = until(client, count);
        client.moves.add();
        await answered;
      }
    }),
  );
  console.log("played");
  await lines.next();
  process.exit(0);
}

if (role === "serve") serve();
else play();
