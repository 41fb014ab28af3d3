import { Connection, type MatchRoom } from "../../sdk/connection.ts";
import { outdated, requireSameBuild } from "./build.ts";
import { checkIdentity, currentIdentity, suspendIdentityPolling } from "./identity.ts";
import { reserveConnection } from "./matches.ts";
import { watchDeviceClock } from "./server-time.ts";

/** A connection as whoever this browser is at the time, for as long as the server serves this build. */
export class PageConnection extends Connection {
  constructor(code: string, listen: (room: MatchRoom) => void) {
    super({ origin: location.origin, reserve: () => reserve(code), listen });
  }

  override async open(): Promise<void> {
    const check = () => this.check();
    const closed = new AbortController();
    addEventListener("online", check, { signal: closed.signal });
    document.addEventListener("visibilitychange", check, { signal: closed.signal });
    const stopWatching = outdated.subscribe((isOutdated) => isOutdated && this.close());
    const resumePolling = suspendIdentityPolling();
    // The server tells its time on joining.
    const stopWatchingClock = watchDeviceClock(() => this.rejoin());
    await super.open();
    stopWatchingClock();
    resumePolling();
    stopWatching();
    closed.abort();
    // A sign-out is one of the reasons for being turned away.
    if (this.closeReason.peek()) await checkIdentity();
  }
}

async function reserve(code: string) {
  const identity = await currentIdentity();
  const reservation = await reserveConnection(code, identity?.token);
  await requireSameBuild();
  return { reservation, player: identity?.id };
}
