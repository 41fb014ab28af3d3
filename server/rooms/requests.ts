import type { Client, Room } from "@colyseus/core";
import type { ZodType } from "zod";
import { refuse } from "../../shared/engine/refusal.ts";
import type { RoomMessages } from "../../shared/protocol/match.ts";
import {
  parse,
  type RoomPayload,
  type RoomReplies,
  type RoomRequest,
  roomRequests,
} from "../../shared/protocol/requests.ts";
import { must } from "../../shared/util/collections.ts";
import type { Change, Match } from "../match/model/match.ts";
import type { LiveMatch } from "../match/runtime/live-match.ts";
import { refusalFor } from "../platform/errors.ts";
import type { Services } from "../services.ts";
import { HANDLERS } from "./handlers.ts";
import { type MatchClient, type Presence, type Visitor, visitorOf } from "./presence.ts";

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

const BACKED_UP = refuse("too-many", "This page is still waiting for earlier answers. Try again in a moment");

/** The way in: each request is validated, waits for its turn at the match, and is handled or refused. */
export function serveRequests(
  room: Room<{ client: MatchClient }>,
  services: Services,
  live: LiveMatch,
  presence: Presence,
): void {
  const most = services.limits.most("unansweredRequests");
  const commit: RequestContext["commit"] = (change) => live.commit(change);
  const tell: RequestContext["send"] = (type, message, to = () => true) => {
    for (const reader of room.clients) if (to(visitorOf(reader))) (reader as Client).send(type, message);
  };

  function callFrom(client: MatchClient, match: Match): RequestContext {
    const { address, player, name } = visitorOf(client);
    return { address, player, name, match, services, presence, commit, send: tell };
  }

  function serve<R extends RoomRequest>(request: R): void {
    const handle: RequestHandler<R> = HANDLERS[request];
    const validator = roomRequests[request] as ZodType as ZodType<RoomPayload<R>>;
    room.onMessage(request, async (client: MatchClient, sent: unknown, context) => {
      const stay = must(client.userData, "stay of a client");
      if (stay.unanswered >= most) return context.reject(BACKED_UP);
      stay.unanswered++;
      try {
        const payload = parse(validator, sent);
        return await live.enqueue((match) => handle(callFrom(client, match), payload));
      } catch (error) {
        return context.reject(refusalFor(error, room.roomId));
      } finally {
        stay.unanswered--;
      }
    });
  }

  for (const request of Object.keys(roomRequests)) serve(request as RoomRequest);
}
