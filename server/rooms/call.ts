import type { RoomMessages } from "../../shared/protocol/match.ts";
import type { RoomPayload, RoomReplies, RoomRequest } from "../../shared/protocol/requests.ts";
import type { Change, Match } from "../match/model/match.ts";
import type { Services } from "../services.ts";
import type { Presence, Visitor } from "./presence.ts";

/** A request, when its turn has come. It has the player and the name of whoever sent it. */
export interface RequestContext extends Visitor {
  readonly match: Match;
  readonly services: Services;
  readonly presence: Presence;
  commit(change: Change): Promise<void>;
  /** Sends a message to every connection, or to those that `to` picks. */
  send<Type extends keyof RoomMessages>(
    type: Type,
    message: RoomMessages[Type],
    to?: (visitor: Visitor) => boolean,
  ): void;
}

export type RequestHandler<R extends RoomRequest> = (
  call: RequestContext,
  payload: RoomPayload<R>,
) => Promise<R extends keyof RoomReplies ? RoomReplies[R] : unknown>;
