import type { Client, RegisteredHandler } from "@colyseus/core";
import { signOutRefusal } from "../../../shared/protocol/devices.ts";
import type { GuardedRoom } from "../../rooms/guarded-room.ts";
import type { SignOuts } from "../../services.ts";
import type { Database } from "../../store/schema.ts";
import { revokedAmong } from "./device-store.ts";

/** Devices looked up in one query. */
const BATCH = 500;

type Socket = Client<{ auth: { readonly device?: string } }>;

export class SignOutWatcher implements SignOuts {
  readonly #db: Database;
  readonly #sockets = new Map<Socket, GuardedRoom>();
  readonly #unchecked = new Set<Socket>();

  constructor(db: Database) {
    this.#db = db;
  }

  /** Tracks the sockets of one kind of room. */
  watch(rooms: RegisteredHandler): void {
    rooms.on("join", (room, socket: Socket) => {
      if (!socket.auth?.device) return;
      this.#sockets.set(socket, room as GuardedRoom);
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

  async #check(sockets: readonly Socket[]): Promise<void> {
    for (let start = 0; start < sockets.length; start += BATCH) {
      const batch = sockets.slice(start, start + BATCH);
      const devices = batch.flatMap((socket) => socket.auth?.device ?? []);
      const revoked = await revokedAmong(this.#db, devices).catch(() => undefined);
      if (!revoked) {
        for (const socket of sockets.slice(start)) this.#unchecked.add(socket);
        return;
      }
      const reasons = new Map(revoked.map(({ id, reason }) => [id, reason]));
      for (const socket of batch) {
        const reason = reasons.get(socket.auth?.device ?? "");
        if (!reason) continue;
        this.#sockets.get(socket)?.turnAway(socket, signOutRefusal(reason));
        this.#sockets.delete(socket);
      }
    }
  }
}
