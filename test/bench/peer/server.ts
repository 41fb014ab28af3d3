// boardgame.io, with Holdout's rules as its one move and its own in-memory store.
import { createRequire } from "node:module";
import { SeededDice } from "../../../shared/engine/dice.ts";
import { decide, start } from "../../../shared/engine/play.ts";
import { GAMES } from "../../../shared/games/registry.ts";

const require = createRequire(process.env.PEER_MANIFEST);
const { Server } = require("boardgame.io/server");
const { ActivePlayers } = require("boardgame.io/core");
const { original, setAutoFreeze } = require("immer");

const { deltaState, disableUndo, autoFreeze, contentInG } = JSON.parse(process.env.PEER_SETTINGS);
setAutoFreeze(autoFreeze);

/** Server-side state for each G. Kept here, the seed needs no `playerView`, and the rules' caches keep their object keys. */
const hidden = new WeakMap();

function toG(table, dice) {
  const { content: _, ...rest } = table;
  const G = contentInG ? table : rest;
  hidden.set(G, { table, dice });
  return G;
}

const games = GAMES.map((game) => ({
  name: game.id,
  deltaState,
  disableUndo,
  // The rules say whose turn it is.
  turn: { activePlayers: ActivePlayers.ALL },
  setup(_, { seed, salts, options, lineups }) {
    const dice = new SeededDice(seed, salts);
    return toG(start(game, game.content(options), lineups, dice).table, dice);
  },
  moves: {
    play({ G, playerID }, intent) {
      // Reading through Immer's draft would slow the rules down.
      const { table, dice } = hidden.get(original(G));
      const decision = decide(game, table, Number(playerID), game.intent.parse(intent), dice);
      // This ends the process, and the run with it.
      if (decision.refusal) throw new Error(decision.refusal.message);
      return toG(decision.table, dice);
    },
  },
  endIf: ({ G }) => game.result(hidden.get(G).table),
}));

const { appServer } = await Server({ games, origins: false }).run({ port: { host: "127.0.0.1", port: 0 } });
console.log(`Local: http://localhost:${appServer.address().port}`);
