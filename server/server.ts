import { once } from "node:events";
import { createServer, type Server as HttpServer } from "node:http";
import type { AddressInfo } from "node:net";
import { defineRoom, defineServer, matchMaker, type Server, WebSocketTransport } from "colyseus";
import { startBots } from "./bots/start.ts";
import { HostError } from "./host-error.ts";
import { createApp } from "./http/app.ts";
import type { Pages } from "./http/pages.ts";
import { startLobby } from "./lobby/lobby.ts";
import { Matches } from "./match/matches.ts";
import { startPush } from "./push/push.ts";
import { startQueues } from "./queue/start.ts";
import { startRatings } from "./ratings/start.ts";
import { MATCH_ROOM } from "./rooms/admit.ts";
import { MatchRoom } from "./rooms/match-room.ts";
import type { Feature, Services, Setup } from "./services.ts";
import { openStore } from "./store/store.ts";
import { Scheduler } from "./time/scheduler.ts";

/** A longer message closes its connection, so there is room for an overlong text to be refused in words. */
const MAX_MESSAGE_BYTES = 64 * 1024;

export interface RunningServer {
  readonly port: number;
  readonly rooms: Server;
  readonly services: Services;
  stop(): Promise<void>;
}

/** Pages, routes and rooms on one port. */
export async function startServer(setup: Setup, pages: Pages): Promise<RunningServer> {
  const { config, games, clock } = setup;
  const store = await openStore(config.location, games);
  const services = { ...setup, store, matches: new Matches(store.matches, clock) };
  const features: Feature[] = [
    await startPush(services),
    startLobby(services),
    startQueues(services),
    startRatings(services),
    await startBots(services),
  ];
  const http = createServer(
    createApp(
      services,
      features.map(({ routes }) => routes),
      pages(services),
    ),
  );
  await listen(http, config.port);

  // Colyseus gets the sockets but no routes: its own would let any client open any room with any options.
  const rooms = defineServer({
    rooms: Object.assign(
      { [MATCH_ROOM]: defineRoom(MatchRoom, { services }) },
      ...features.map(({ rooms }) => rooms),
    ),
    transport: new WebSocketTransport({ noServer: true, maxPayload: MAX_MESSAGE_BYTES }).attachToServer(http),
    gracefullyShutdown: false,
  });
  await matchMaker.accept();
  const scheduler = new Scheduler(store.db, services.matches, clock);

  return {
    port: (http.address() as AddressInfo).port,
    rooms,
    services,
    async stop() {
      const closed = once(http.close(), "close");
      await Promise.all([scheduler.stop(), rooms.gracefullyShutdown(false)]);
      http.closeAllConnections();
      await closed;
      for (const feature of features) await feature.stop();
      await store.close();
    },
  };
}

const LISTEN_FAULTS: Record<string, string> = {
  EADDRINUSE: "is already in use",
  EACCES: "needs more rights than this user has",
};

async function listen(http: HttpServer, port: number): Promise<void> {
  try {
    await once(http.listen(port), "listening");
  } catch (error) {
    const fault = LISTEN_FAULTS[(error as NodeJS.ErrnoException).code ?? ""];
    throw fault ? new HostError(`Port ${port} ${fault}: set PORT to another one.`) : error;
  }
}
