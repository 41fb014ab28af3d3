import type { Client } from "@colyseus/core";
import type { RoomMessages } from "../../shared/protocol/match.ts";
import type { Shorthand } from "../../shared/protocol/shorthand.ts";
import { must } from "../../shared/util/collections.ts";
import type { Visitor } from "./presence.ts";

/** What a connection has once it has been let in. */
interface ConnectionState {
  unanswered: number;
  /** Gives up a spectator's place in the count for their address. */
  readonly release?: () => void;
}

type SentMessages = Omit<RoomMessages, "action"> & { action: Shorthand };

/** One connection to a match's room. */
export type MatchClient = Client<{ auth: Visitor; userData: ConnectionState; messages: SentMessages }>;

export function visitorOf({ auth }: MatchClient): Visitor {
  return must(auth, "visitor");
}
