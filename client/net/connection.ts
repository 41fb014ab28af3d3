import { Connection } from "../../sdk/connection.ts";
import type { MatchRoom } from "../../sdk/state.ts";
import { outdated } from "./build.ts";
import { checkIdentity, suspendIdentityPolling } from "./identity.ts";
import { reserveAtMatch } from "./matches.ts";
import { watchDeviceClock } from "./server-time.ts";

/** A match's connection that also reacts to the browser: its network, its visibility, its clock and its build. */
export class PageConnection extends Connection {
  constructor(code: string, onRoom: (room: MatchRoom) => void) {
    super({ origin: location.origin, reserve: () => reserveAtMatch(code), onRoom });
  }

  override async open(): Promise<void> {
    const probe = () => this.probe();
    const closed = new AbortController();
    addEventListener("online", probe, { signal: closed.signal });
    document.addEventListener("visibilitychange", probe, { signal: closed.signal });
    const stopWatching = outdated.subscribe((isOutdated) => isOutdated && this.close());
    const resumePolling = suspendIdentityPolling();
    // The server sends its time on each join.
    const stopWatchingClock = watchDeviceClock(() => this.rejoin());
    await super.open();
    stopWatchingClock();
    resumePolling();
    stopWatching();
    closed.abort();
    // A sign-out is one of the reasons for which the server closes a connection.
    if (this.closeReason.peek()) await checkIdentity();
  }
}
