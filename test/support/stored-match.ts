import { playIntent } from "../../server/match/model/playing.ts";
import { bringLineup, createMatch, sit } from "../../server/match/model/seating.ts";
import { startMatch } from "../../server/match/model/starting.ts";
import { MatchRegistry } from "../../server/match/runtime/registry.ts";
import { readServiceClock } from "../../server/match/runtime/service-time.ts";
import { SINGLE_NODE } from "../../server/platform/cluster.ts";
import { randomCode } from "../../server/platform/random.ts";
import { FakeClock } from "./clock.ts";

/** A started match, held as a room would hold it, with no socket in between. Its players are p0, p1... */
export async function storedMatch(store, game, { lineups, options, content }, clock = new FakeClock()) {
  const code = randomCode();
  await store.matches.save(
    createMatch(game, { options, content, code, host: "p0", seed: "seed" }),
    undefined,
    clock.now(),
  );
  const match = await holdMatch(store, code, clock);
  for (const [seat, lineup] of lineups.entries()) {
    await match.change((now) => sit(now, { id: `p${seat}`, name: `Player ${seat}` }, `salt${seat}`));
    await match.change((now) => bringLineup(now, `p${seat}`, lineup));
  }
  await match.change((now) => startMatch(now, "p0"));
  return match;
}

/** A stored match as another process would open it. */
export async function holdMatch(store, code, clock = new FakeClock()) {
  const { live } = await new MatchRegistry(
    store.matches,
    clock,
    await readServiceClock(store.db, clock),
    SINGLE_NODE,
  ).acquire(code);
  const change = (make) => live.enqueue((match) => live.commit(make(match)));
  return {
    code,
    live,
    change,
    play(seat, intent) {
      const { version } = live.current;
      return change((match) => playIntent(match, seat, { id: `i${version}`, version, intent }));
    },
  };
}
