import { useEffect, useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { QUEUES } from "../../../shared/games/queues.ts";
import type { MatchView } from "../../../shared/protocol/match.ts";
import type { Queue } from "../../../shared/protocol/queue.ts";
import { describeAbort } from "./text.ts";

/** A return to a queue from an aborted match. The server alone decides the player's place in it. */
export interface Requeue {
  readonly queue: Queue;
  readonly why: string;
}

let pending: Requeue | undefined;

/** For the home page, once: the queue that it should join at once. */
export function takeRequeue(): Requeue | undefined {
  const taken = pending;
  pending = undefined;
  return taken;
}

/** A function that returns to the queue that made the match, if one did and this player has a seat there. */
export function useRequeue(view: MatchView, mySeat: number | undefined): (() => void) | undefined {
  const { route } = useLocation();
  const queue = QUEUES.find(({ id }) => id === view.queue);
  if (!queue || mySeat === undefined) return undefined;
  return () => {
    pending = { queue, why: describeAbort(view, mySeat) };
    route("/", true);
  };
}

/** Takes a waiting player back to the queue when someone else's absence aborts the match before its start. */
export function useRequeueAfterNoShow(view: MatchView, mySeat: number | undefined): void {
  const [wasWaiting] = useState(view.status === "seating");
  const goBack = useRequeue(view, mySeat);
  const wasAbortedByOthers =
    wasWaiting && view.status === "over" && view.version === 1 && !view.seats[mySeat ?? -1]?.causedAbort;
  useEffect(() => {
    if (wasAbortedByOthers) goBack?.();
  }, [wasAbortedByOthers]);
}
