import type { Server as HttpServer, IncomingMessage } from "node:http";
import type { ServerOptions } from "@colyseus/core";
import type { RequestHandler } from "express";
import type { Services } from "../services.ts";

/** What one process needs to know of the others that serve the same store. */
export interface Cluster {
  /** This process's name among them. It has none when it is alone. */
  readonly node: string | undefined;
  /** Whether it can find out where a room is. */
  readonly isReady: boolean;
  readonly colyseus: Pick<ServerOptions, "presence" | "driver" | "selectProcessIdToCreateRoom">;
  /** Passes each request to a ready node while this one has withdrawn. */
  readonly forwardRequests: RequestHandler;
  /** Whether a node holds its lease, so that no other may open its rooms. */
  isAlive(node: string): Promise<boolean>;
  /** Calls `listener` when this node withdraws, as it alone is cut off from Redis or the store. */
  onWithdraw(listener: () => void): void;
  /** Whether a socket is meant for another node's room. */
  relays(request: IncomingMessage): boolean;
  /** Of these matches, those whose deadlines are this node's to see to. */
  ownedMatches(codes: readonly string[]): Promise<readonly string[]>;
  join(http: HttpServer, services: Services): Promise<void>;
  /** From then on, the others may open its rooms. */
  leave(): void;
}

export const SINGLE_NODE: Cluster = {
  node: undefined,
  isReady: true,
  colyseus: {},
  forwardRequests: (_request, _response, next) => next(),
  isAlive: async () => false,
  onWithdraw: () => {},
  relays: () => false,
  ownedMatches: async (codes) => codes,
  join: async () => {},
  leave: () => {},
};
