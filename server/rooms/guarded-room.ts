import { type Client, CloseCode, ErrorCode, Room, type RoomOptions, ServerError } from "@colyseus/core";
import type { Refusal } from "../../shared/engine/refusal.ts";
import type { Limits } from "../platform/limits/limits.ts";
import { TIMEOUTS_MS } from "../platform/limits/values.ts";
import { logError } from "../platform/log.ts";
import { MINUTE_MS, SECOND_MS } from "../platform/time/spans.ts";
import { dropClient, GuardedSocket } from "./socket-guard.ts";

/** The base class of every room. */
export class GuardedRoom<Options extends RoomOptions = RoomOptions> extends Room<Options> {
  // Each change is patched at once. With a `patchRate` of null, Colyseus would start a timer at 60 Hz.
  override patchRate = MINUTE_MS;
  override seatReservationTimeout = TIMEOUTS_MS.joining / SECOND_MS;

  #hasFailed = false;

  /**
   * Counts a socket against its address until it closes. Call it before anything is awaited in `onJoin`. The address is
   * the one that the join route saw, so it is right for a socket that comes through a proxy or another node.
   */
  protected async countSocket({ ref }: Client, address: string, limits: Limits): Promise<void> {
    const closed = new Promise((resolve) => ref.once("close", resolve));
    const release = await limits.sockets.acquire(address).catch(({ message }) => {
      // Colyseus logs any error but a `ServerError`.
      throw new ServerError(ErrorCode.AUTH_FAILED, message);
    });
    closed.then(release);
  }

  /**
   * Runs a task that sends to clients. If it throws they may be out of step, so this room closes, and is
   * rebuilt from the store when they rejoin.
   */
  protected closeOnError(task: () => void): void {
    if (this.#hasFailed) return;
    try {
      task();
    } catch (error) {
      this.#hasFailed = true;
      logError(error, this.roomId);
      // Deferred, as this may be the middle of a commit or a join.
      setImmediate(() => this.close());
    }
  }

  /** Colyseus's timer calls this too, where a throw would end the process. */
  override broadcastPatch(): boolean {
    let hasChanges = false;
    this.closeOnError(() => {
      hasChanges = super.broadcastPatch();
    });
    return hasChanges;
  }

  /** Disconnects a client with a reason, after which it does not rejoin. */
  turnAway(client: Client, refusal: Refusal): void {
    client.send("turnedAway", refusal);
    dropClient(client);
  }

  /** Disconnects everyone and disposes of the room. Clients rejoin it wherever it next opens. */
  close(): void {
    // If any client is listed, `disconnect` also waits for every reservation to be used or to expire.
    for (const client of [...this.clients]) {
      dropClient(client, CloseCode.SERVER_SHUTDOWN);
      // One that is still in `onJoin` would stay listed until that returns.
      this.clients.delete(client);
    }
    super.onBeforeShutdown();
  }

  /** For when another node cannot reach this one. If no client can either, the room should open elsewhere. */
  closeIfSilent(): void {
    if (this.clients.every(({ ref }) => ref instanceof GuardedSocket && ref.isSilent)) this.close();
  }

  override onBeforeShutdown(): void {
    this.close();
  }
}
