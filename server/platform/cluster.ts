import type { IncomingMessage } from "node:http";
import type { RequestHandler } from "express";
import type { Redis } from "ioredis";

/** What one process needs to know about the others that serve the same store. */
export interface Cluster {
  /** This node's id. A single process has none. */
  readonly node: string | undefined;
  /** Whether this node holds its lease, and so can look up rooms. */
  readonly isReady: boolean;
  /** For state that nodes share and can afford to lose. Its commands wait out an outage, so add a timeout. */
  readonly redis: Redis | undefined;
  /** Proxies each request to a ready node while this one has withdrawn. */
  readonly forwardRequests: RequestHandler;
  /** Whether a node holds its lease, so that no other may open its rooms. */
  isAlive(node: string): Promise<boolean>;
  /** Calls `listener` when this node withdraws because it alone is cut off from Redis or the store. */
  onWithdraw(listener: () => void): void;
  /** Whether a WebSocket upgrade is for another node's room, in which case the cluster handles it. */
  relays(request: IncomingMessage): boolean;
  /** Filters match codes down to those whose deadlines this node must fire. */
  ownedMatches(codes: readonly string[]): Promise<readonly string[]>;
}

export const SINGLE_NODE: Cluster = {
  node: undefined,
  isReady: true,
  redis: undefined,
  forwardRequests: (_request, _response, next) => next(),
  isAlive: async () => false,
  onWithdraw: () => {},
  relays: () => false,
  ownedMatches: async (codes) => codes,
};
