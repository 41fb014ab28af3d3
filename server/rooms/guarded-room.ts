import { CloseCode, Room, type RoomOptions } from "@colyseus/core";
import { TIMEOUTS_MS } from "../platform/limits/values.ts";
import { logError } from "../platform/log.ts";
import { MINUTE_MS, SECOND_MS } from "../platform/time/spans.ts";
import { RoomSocket } from "./socket.ts";

/** What holds for every room. */
export class GuardedRoom<Options extends RoomOptions> extends Room<Options> {
  // Every change is sent at once. With no timer of ours, Colyseus would start one at 60 Hz.
  override patchRate = MINUTE_MS;
  override seatReservationTimeout = TIMEOUTS_MS.joining / SECOND_MS;

  #isBroken = false;

  /**
   * For telling clients of what has happened. If that fails they can no longer be trusted to be in step, so
   * this room alone closes, and is built afresh when they come back.
   */
  protected contain(task: () => void): void {
    if (this.#isBroken) return;
    try {
      task();
    } catch (error) {
      this.#isBroken = true;
      logError(error, this.roomId);
      // Not from the middle of a change or a join.
      setImmediate(() => this.close());
    }
  }

  /** A timer calls this too, where a throw would end the process. */
  override broadcastPatch(): boolean {
    let hasChanges = false;
    this.contain(() => {
      hasChanges = super.broadcastPatch();
    });
    return hasChanges;
  }

  /** Sends everyone off to join again, wherever the room then opens. */
  close(): void {
    // A room that still has clients would wait for every reserved connection to come or expire.
    for (const { sessionId } of [...this.clients]) this.kickClient(sessionId, CloseCode.SERVER_SHUTDOWN);
    super.onBeforeShutdown();
  }

  /** For when another node cannot reach this one. If no client can either, the room is better opened elsewhere. */
  closeIfSilent(): void {
    if (this.clients.every(({ ref }) => ref instanceof RoomSocket && ref.isSilent)) this.close();
  }

  override onBeforeShutdown(): void {
    this.close();
  }
}
