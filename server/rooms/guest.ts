import type { Client } from "@colyseus/core";
import type { RoomMessages } from "../../shared/protocol/match.ts";
import type { Shorthand } from "../../shared/protocol/shorthand.ts";
import { must } from "../../shared/util/collections.ts";
import type { Visitor } from "./presence.ts";

/** What a connection has once it has been let in. */
interface Stay {
  unanswered: number;
  /** Gives up a spectator's place in the count for their address. */
  readonly release?: () => void;
}

type SentMessages = Omit<RoomMessages, "action"> & { action: Shorthand };

/** One connection to a match's room. */
export type Guest = Client<{ auth: Visitor; userData: Stay; messages: SentMessages }>;

export function visitorIn({ auth }: Guest): Visitor {
  return must(auth, "visitor");
}
