import type { Client, MessageContext, Room } from "@colyseus/core";
import type { ZodType } from "zod";
import { refuse } from "../../shared/engine/refusal.ts";
import { parse } from "../../shared/engine/validation.ts";
import type { RoomMessages } from "../../shared/protocol/match.ts";
import {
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
import { type MatchClient, type Visitor, visitorOf } from "./join.ts";
import type { Presence } from "./presence.ts";

/** What a handler is given once its request reaches the front of the match's queue. */
export interface RequestContext extends Visitor {
  readonly match: Match;
  readonly services: Services;
  readonly presence: Presence;
  /** Stores the change, and then publishes it to the room. */
  commit(change: Change): Promise<void>;
  /** Sends a message to every client, or to those that `to` selects. */
  send<Type extends keyof RoomMessages>(
    type: Type,
    message: RoomMessages[Type],
    to?: (visitor: Visitor) => boolean,
  ): void;
}

export type RequestHandler<R extends RoomRequest> = (
  context: RequestContext,
  payload: RoomPayload<R>,
) => Promise<R extends keyof RoomReplies ? RoomReplies[R] : unknown>;

export type RequestHandlers = { readonly [R in RoomRequest]: RequestHandler<R> };

const BACKED_UP = refuse("too-many", "This page is still waiting for earlier answers. Try again in a moment");

/** Validates each request, queues it at the match, and answers with its handler's result or refusal. */
export function serveRequests(
  room: Room<{ client: MatchClient }>,
  handlers: RequestHandlers,
  live: LiveMatch,
  { services, presence }: Pick<RequestContext, "services" | "presence">,
): void {
  const maxUnanswered = services.limits.most("unansweredRequests");
  const commit: RequestContext["commit"] = (change) => live.commit(change);
  const send: RequestContext["send"] = (type, message, to = () => true) => {
    for (const client of room.clients) if (to(visitorOf(client))) (client as Client).send(type, message);
  };

  async function serve<R extends RoomRequest>(
    request: R,
    client: MatchClient,
    sent: unknown,
    reply: MessageContext,
  ) {
    const handle: RequestHandler<R> = handlers[request];
    const validator = roomRequests[request] as ZodType as ZodType<RoomPayload<R>>;
    const connection = must(client.userData, "state of a connection");
    if (connection.unanswered >= maxUnanswered) return reply.reject(BACKED_UP);
    connection.unanswered++;
    try {
      const payload = parse(validator, sent);
      const { address, player, name } = visitorOf(client);
      return await live.enqueue((match) =>
        handle({ address, player, name, match, services, presence, commit, send }, payload),
      );
    } catch (error) {
      return reply.reject(refusalFor(error, room.roomId));
    } finally {
      connection.unanswered--;
    }
  }

  for (const request of Object.keys(roomRequests))
    room.onMessage(request, serve.bind(undefined, request as RoomRequest));
}
