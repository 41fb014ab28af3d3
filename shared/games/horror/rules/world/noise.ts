import { memo } from "../../../../util/cache.ts";
import type { Content } from "../../content/content.ts";
import type { EventOf } from "../../state/events.ts";
import { distance, type Square } from "../../state/geometry.ts";
import { monsterProfile, monstersOf, survivorsOf, touch } from "../../state/models.ts";
import type { Model, Table } from "../../state/table.ts";
import type { HorrorPlay } from "../../types.ts";
import { isLit } from "../board/light.ts";
import { raiseDread } from "./dread.ts";
import { partFoes } from "./harm.ts";
import { spawn } from "./spawning.ts";

const hasSleepers = memo(({ monsters }: Content) => Object.values(monsters).some(({ sleeps }) => sleeps));

/** Bots ask for these all the time, so content without sleepers is answered at once. */
export function sleepersOf(table: Table): Model[] {
  if (!hasSleepers(table.content)) return [];
  return monstersOf(table).filter(({ kind }) => monsterProfile(table, kind).sleeps);
}

/** The sleepers that a noise on this square would wake. Walls do not stop it. */
export function hearersOf(table: Table, at: Square): Model[] {
  return sleepersOf(table).filter(
    (sleeper) => distance(sleeper, at) <= (monsterProfile(table, sleeper.kind).sleeps?.hears ?? 0),
  );
}

/** Replaces each sleeper among these by the monster that it wakes as. */
export function wake(play: HorrorPlay, monsters: readonly Model[]): void {
  for (const monster of monsters) {
    const { sleeps } = monsterProfile(play.table, monster.kind);
    if (!sleeps) continue;
    partFoes(play, monster.id);
    play.emit({ type: "woke", model: monster.id });
    spawn(play, sleeps.monster, { x: monster.x, y: monster.y });
  }
}

/** Rules 50 and 57: Dread that comes from a square. What adds none is silent. */
export function makeNoise(
  play: HorrorPlay,
  at: Square,
  dread: number,
  cause: EventOf<"dreadChanged">["cause"],
): void {
  raiseDread(play, dread, cause);
  if (dread > 0) wake(play, hearersOf(play.table, at));
}

/** The monsters that would scream if the survivors' part of the round ended now. */
export function screamersOf(table: Table): Model[] {
  return monstersOf(table).filter((each) => monsterProfile(table, each.kind).screams && isLit(table, each));
}

/** The sleepers that a survivor wakes by standing on this square as it ends. */
export function sleepersTouching(table: Table, at: Square): Model[] {
  return sleepersOf(table).filter((sleeper) => touch(table, at, sleeper));
}

/** Rule 57, as the survivors' part of the round ends. */
export function disturbMonsters(play: HorrorPlay): void {
  for (const screamer of screamersOf(play.table)) {
    play.emit({ type: "screamed", model: screamer.id });
    makeNoise(play, screamer, monsterProfile(play.table, screamer.kind).screams ?? 0, "scream");
  }
  for (const survivor of survivorsOf(play.table)) wake(play, sleepersTouching(play.table, survivor));
}
