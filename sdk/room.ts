import { Client, CloseCode, type Room, type SeatReservation } from "@colyseus/sdk";
import type { Heartbeat } from "./heartbeat.ts";

/** The life of a reservation. Colyseus sets no limit of its own. */
const HANDSHAKE_TIMEOUT_MS = 15_000;

/**
 * Opens a reserved connection, and drops it if it goes silent. Colyseus does not reconnect it: coming back is
 * joining again.
 */
export async function enterRoom<State>(
  origin: string,
  reservation: SeatReservation,
  heartbeat: Heartbeat,
): Promise<Room<unknown, State>> {
  const startedAt = performance.now();
  const room = await handshake<State>(origin, reservation);
  room.onLeave(() => {
    // Unlike a browser, `ws` delivers messages to a closing socket, whose room has been torn down.
    room.connection.events.onmessage = undefined;
  });
  heartbeat.recordRoundTrip(performance.now() - startedAt);
  heartbeat.watch(room, () => dropRoom(room));
  return room;
}

/** Closes at once. With this code Colyseus does not wait for the other end, which may be gone. */
export function dropRoom({ connection }: Pick<Room, "connection">): void {
  connection.close(CloseCode.MAY_TRY_RECONNECT);
}

function handshake<State>(origin: string, reservation: SeatReservation): Promise<Room<unknown, State>> {
  return new Promise((resolve, reject) => {
    let isLate = false;
    const timer = setTimeout(() => {
      isLate = true;
      reject(new Error("The room did not answer"));
    }, HANDSHAKE_TIMEOUT_MS);
    new Client(origin)
      .consumeSeatReservation<State>(reservation)
      .then((room) => {
        room.reconnection.enabled = false;
        if (isLate) room.leave(false);
        else resolve(room);
      }, reject)
      .finally(() => clearTimeout(timer));
  });
}
