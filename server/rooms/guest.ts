import type { Client } from "@colyseus/core";
import { must } from "../../shared/collections.ts";
import type { RoomMessages } from "../../shared/protocol.ts";
import type { Shorthand } from "../../shared/shorthand.ts";
import type { Visitor } from "./crowd.ts";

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
