import { once } from "node:events";
import { createServer, type Server as HttpServer } from "node:http";
import type { AddressInfo } from "node:net";
import { defineRoom, defineServer, matchMaker, type Server, WebSocketTransport } from "colyseus";
import type { RequestHandler } from "express";
import { HostError } from "./host-error.ts";
import { createApp } from "./http/app.ts";
import { MATCH_ROOM } from "./rooms/admit.ts";
import { MatchRoom } from "./rooms/match-room.ts";
import type { Services } from "./services.ts";

export interface RunningServer {
  readonly port: number;
  readonly rooms: Server;
  stop(): Promise<void>;
}

/** Pages, routes and rooms on one port. */
export async function startServer(
  port: number,
  services: Services,
  pages: RequestHandler,
): Promise<RunningServer> {
  const http = createServer(createApp(services, pages));
  await listen(http, port);

  // Colyseus gets the sockets but no routes: its own would let any client open any room with any options.
  const rooms = defineServer({
    rooms: { [MATCH_ROOM]: defineRoom(MatchRoom, { services }) },
    transport: new WebSocketTransport({ noServer: true }).attachToServer(http),
    gracefullyShutdown: false,
  });
  await matchMaker.accept();

  return {
    port: (http.address() as AddressInfo).port,
    rooms,
    async stop() {
      const closed = once(http.close(), "close");
      await rooms.gracefullyShutdown(false);
      http.closeAllConnections();
      await closed;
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
