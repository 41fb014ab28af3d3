import { ColyseusTestServer } from "@colyseus/testing";
import { builtPages } from "../../server/http/pages.ts";
import { randomSeed } from "../../server/random.ts";
import { startServer } from "../../server/server.ts";
import { Store } from "../../server/store/store.ts";
import { GAMES } from "../../shared/games.ts";

/**
 * The real server, in this process, on a free port. Colyseus allows one at a time.
 * `client` is the folder of a built client, and `seed` fixes the server's share of the dice.
 */
export async function startTestServer({ client, seed, port = 0, store = new Store() } = {}) {
  const services = { games: GAMES, store, newSeed: seed ? () => seed : randomSeed };
  const pages = client ? builtPages(client) : (_request, _response, next) => next();
  const server = await startServer(port, services, pages);
  const colyseus = new ColyseusTestServer(Object.assign(server.rooms, { port: server.port }));
  return { ...server, store, colyseus, origin: `http://127.0.0.1:${server.port}` };
}
