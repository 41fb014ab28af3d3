import type { Client, RegisteredHandler, Room } from "@colyseus/core";
import type { Refusal } from "../../../shared/engine/refusal.ts";
import { signOutRefusal } from "../../../shared/protocol/devices.ts";
import type { QueueStatus } from "../../../shared/protocol/queue.ts";
import { dropClient } from "../../rooms/socket-guard.ts";
import type { Store } from "../../store/store.ts";
import { QUEUE_ROOM } from "../queue/room.ts";
import { revokedAmong } from "./device-store.ts";

/** Devices looked up in one query. */
const BATCH = 500;

type Socket = Client<{ auth: { readonly device?: string } }>;

/** Closes this node's sockets whose device has been signed out, and tells them why. */
export class SignOuts {
  readonly #store: Store;
  readonly #sockets = new Map<Socket, { room: Room; device: string }>();
  /** Those whose lookup failed because the store was down. */
  readonly #unchecked = new Set<Socket>();

  constructor(store: Store) {
    this.#store = store;
  }

  /** Tracks the sockets of one kind of room. */
  watch(rooms: RegisteredHandler): void {
    rooms.on("join", (room, socket: Socket) => {
      const device = socket.auth?.device;
      if (!device) return;
      this.#sockets.set(socket, { room, device });
      // The device may have been signed out since its connection was reserved.
      this.#check([socket]);
    });
    rooms.on("leave", (_, socket: Socket) => {
      this.#sockets.delete(socket);
      this.#unchecked.delete(socket);
    });
  }

  checkAll(): Promise<void> {
    return this.#check([...this.#sockets.keys()]);
  }

  checkDevice(device: string): Promise<void> {
    return this.#check([...this.#sockets.keys()].filter((socket) => socket.auth?.device === device));
  }

  retryFailed(): Promise<void> {
    const sockets = [...this.#unchecked];
    this.#unchecked.clear();
    return this.#check(sockets);
  }

  /** Never rejects. */
  async #check(sockets: readonly Socket[]): Promise<void> {
    for (let start = 0; start < sockets.length; start += BATCH) {
      const batch = sockets.slice(start, start + BATCH);
      const devices = batch.flatMap((socket) => socket.auth?.device ?? []);
      const revoked = await revokedAmong(this.#store.db, devices).catch(() => undefined);
      if (!revoked) {
        for (const socket of sockets.slice(start)) this.#unchecked.add(socket);
        return;
      }
      const reasons = new Map(revoked.map(({ id, reason }) => [id, reason]));
      for (const socket of batch) {
        const open = this.#sockets.get(socket);
        const reason = open && reasons.get(open.device);
        if (!reason) continue;
        this.#sockets.delete(socket);
        turnAway(open.room, socket, signOutRefusal(reason));
      }
    }
  }
}

function turnAway(room: Room, socket: Socket, refusal: Refusal): void {
  if (room.roomName === QUEUE_ROOM)
    socket.send("status", { phase: "refused", refusal } satisfies QueueStatus);
  else socket.send("turnedAway", refusal);
  dropClient(socket);
}
