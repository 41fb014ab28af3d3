import { CloseCode, Room, type RoomOptions } from "@colyseus/core";

/** What holds for every room. */
export class GuardedRoom<Options extends RoomOptions> extends Room<Options> {
  // Every change is sent at once. The timer only keeps the room's clock going.
  override patchRate = 1000;

  /** Sends everyone off to join again, wherever the room then opens. */
  close(): void {
    // A room that still has clients would wait for every reserved connection to come or expire.
    for (const { sessionId } of [...this.clients]) this.kickClient(sessionId, CloseCode.SERVER_SHUTDOWN);
    super.onBeforeShutdown();
  }

  override onBeforeShutdown(): void {
    this.close();
  }
}
