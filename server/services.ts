import type { RegisteredHandler } from "@colyseus/core";
import type { Request, Router } from "express";
import type { Game } from "../shared/engine/game.ts";
import type { Player } from "../shared/protocol/match.ts";
import type { Queue } from "../shared/protocol/queue.ts";
import type { MatchRegistry } from "./match/runtime/registry.ts";
import type { ServiceTime } from "./match/runtime/service-time.ts";
import type { ServerStore } from "./match/store/match-store.ts";
import type { Cluster } from "./platform/cluster.ts";
import type { Config } from "./platform/config.ts";
import type { Limits } from "./platform/limits/limits.ts";
import type { Clock } from "./platform/time/clock.ts";

/** What a server is given. Tests give their own clock and seeds. */
export interface Setup {
  readonly config: Config;
  readonly games: readonly Game[];
  readonly queues: readonly Queue[];
  readonly clock: Clock;
  /** The secret behind a new match's dice. */
  newSeed(): string;
}

export interface Caller {
  readonly player: Player;
  /** The id of the device whose token was sent. Sockets carry it, so that a sign-out can close them. */
  readonly device: string;
}

/** Implemented by features/players, for the layers below it and the other features. */
export interface Players {
  byId(id: string): Promise<Player | undefined>;
  /** Throws `Refused` unless the request has a valid token. */
  authenticate(request: Request): Promise<Caller>;
  /** Like `authenticate`, but a request may have no token at all. */
  identify(request: Request): Promise<Caller | undefined>;
}

/** Closes this node's sockets whose device has been signed out. No method rejects. */
export interface SignOuts {
  checkAll(): Promise<void>;
  checkDevice(device: string): Promise<void>;
  /** Checks again the sockets that could not be checked while the store was down. */
  retryFailed(): Promise<void>;
}

/** The dependencies of the routes and the rooms. */
export interface Services extends Setup {
  readonly store: ServerStore;
  readonly serviceTime: ServiceTime;
  readonly matches: MatchRegistry;
  readonly cluster: Cluster;
  readonly players: Players;
  readonly limits: Limits;
  readonly signOuts: SignOuts;
}

/** A part of the server with its own routes, rooms or background work. */
export interface Feature {
  /** Mounted under /api. */
  readonly routes?: Router;
  readonly rooms?: Record<string, RegisteredHandler>;
  stop?(): void | Promise<void>;
}
