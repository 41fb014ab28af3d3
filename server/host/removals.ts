import { matchMaker } from "@colyseus/core";
import { refuse } from "../../shared/refusal.ts";
import type { Feature, Services } from "../services.ts";
import { readRemoval, removalIds } from "../store/removals.ts";
import { systemClock } from "../time/clock.ts";
import { SECOND_MS } from "../time/spans.ts";
import { repeat } from "./repeat.ts";

const LOOK_MS = 2 * SECOND_MS;

const REMOVED = refuse("removed", "Whoever runs this server has removed your profile");

async function disconnect(player: string): Promise<void> {
  for (const { roomId } of await matchMaker.query()) {
    const room = matchMaker.getLocalRoomById(roomId);
    for (const client of [...(room?.clients ?? [])]) {
      // A match's room knows a player by id, and the queue's by id and name.
      const known = client.auth?.player;
      // Otherwise the page would come straight back, as a new player of the same name.
      if (known === player) client.send("turnedAway", REMOVED);
      if ((known?.id ?? known) === player) room.kickClient(client.sessionId);
    }
  }
}

/** Catches up with what a command, or another node's tidying, has removed from the store. */
export async function watchRemovals({ store, matches, cluster }: Services): Promise<Feature> {
  // By id and not by time, so that no two machines' clocks need agree.
  let heard = new Set(await removalIds(store.db));

  // It waits for another process and not for a time in the game, so it goes by the system's clock.
  return repeat(systemClock, { firstMs: LOOK_MS, restMs: LOOK_MS }, async () => {
    // An outage is reported by what it stops, and need not be every two seconds from here.
    const ids = await removalIds(store.db).catch(() => undefined);
    if (!ids) return;
    heard = new Set(ids.filter((id) => heard.has(id)));
    for (const id of ids.filter((id) => !heard.has(id))) {
      const { matches: codes, player } = await readRemoval(store.db, id);
      for (const code of codes) await matches.hearOf(code);
      // The list of rooms is in Redis, so this waits for it to be back.
      if (player && !cluster.isReady) continue;
      if (player) await disconnect(player);
      heard.add(id);
    }
  });
}
