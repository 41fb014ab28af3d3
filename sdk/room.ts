import { Client, type Room, type SeatReservation } from "@colyseus/sdk";

/** Opens a reserved connection. If it drops, Colyseus leaves it at that: coming back is joining again. */
export async function enterRoom<State>(
  origin: string,
  reservation: SeatReservation,
): Promise<Room<unknown, State>> {
  const room = await new Client(origin).consumeSeatReservation<State>(reservation);
  room.reconnection.enabled = false;
  return room;
}
