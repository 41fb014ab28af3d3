import { setTimeout as delay } from "node:timers/promises";
import { Client } from "@colyseus/sdk";
import { fetchInTime, isRefusal, UNREACHABLE } from "../../../sdk/http.ts";

/** How long a player who is told to try again waits before doing so. */
export const SECOND_TRY_MS = 250;

/** Shaped as the client library shapes a room's refusal. */
export const refused = (reason) => Object.assign(new Error(reason.message), { reason });

export const mayPass = (refusal) => ["server-error", "store-down"].includes(refusal?.code);

export async function post(origin, path, { token, body } = {}) {
  const response = await fetchInTime(`${origin}/api${path}`, {
    method: "POST",
    headers: {
      ...(body && { "content-type": "application/json" }),
      ...(token && { authorization: `Bearer ${token}` }),
    },
    body: body && JSON.stringify(body),
  });
  const answer = await response?.json().catch(() => undefined);
  if (response?.ok && answer !== undefined) return answer;
  throw refused(isRefusal(answer) ? answer : UNREACHABLE);
}

/** Does `work` again for as long as the server says to try again. */
export async function insist(work, isPassing = mayPass) {
  for (;;) {
    try {
      return await work();
    } catch (error) {
      if (!isPassing(error.reason)) throw error;
      await delay(SECOND_TRY_MS);
    }
  }
}

/** The three requests by which a page gets into a room. Gives the room, and the node that it is on. */
export async function enter(origin, path, { token }) {
  const reservation = await post(origin, path, { token });
  const page = await fetchInTime(origin, {});
  if (!(page?.ok && (await page.text().catch(() => undefined)))) throw refused(UNREACHABLE);
  const room = await new Client(origin).consumeSeatReservation(reservation).catch(() => {
    throw refused(UNREACHABLE);
  });
  room.reconnection.enabled = false;
  return { room, node: reservation.processId };
}
