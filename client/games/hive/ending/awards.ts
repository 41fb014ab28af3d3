import skull from "~icons/game-icons/daemon-skull";
import blade from "~icons/game-icons/decapitation";
import footprint from "~icons/game-icons/footprint";
import kit from "~icons/game-icons/medical-pack";
import shield from "~icons/game-icons/shield-reflect";
import wound from "~icons/game-icons/sword-wound";
import { unitName } from "../../../../shared/games/hive/describe.ts";
import type { Table } from "../../../../shared/games/hive/state/table.ts";
import { isCharacter, unitOf } from "../../../../shared/games/hive/state/units.ts";
import { times } from "../../../../shared/util/collections.ts";
import { pluralize } from "../../../../shared/util/text.ts";
import type { Contest } from "../../../board/story/awards.ts";
import { isEnemyHit, type Step } from "./recap.ts";

/** Only the gangs' own units compete. */
export function contestsOf(table: Table, steps: readonly Step[]): Contest[] {
  const points = (id: string | undefined, count = 1) =>
    id !== undefined && isCharacter(unitOf(table, id)) ? times(count, () => unitName(table, id)) : [];
  const blows = steps.flatMap(({ event, before }) => {
    if (event.type !== "hit") return [];
    const victim = unitOf(before, event.unit);
    return { ...event, victim, isFatal: event.hits >= victim.hits, isOnEnemy: isEnemyHit(before, event) };
  });
  return [
    {
      title: "Deadliest",
      icon: wound,
      points: blows.flatMap(({ by, hits, isOnEnemy }) => (isOnEnemy ? points(by, hits) : [])),
      least: 1,
      deed: (score) => `Dealt ${pluralize(score, "Hit")}`,
    },
    {
      title: "Giant killer",
      icon: skull,
      points: blows.flatMap(({ by, victim, isFatal }) => (isFatal && !isCharacter(victim) ? points(by) : [])),
      least: 1,
      deed: () => "Killed the Monster",
    },
    {
      title: "Executioner",
      icon: blade,
      points: blows.flatMap(({ by, isFatal, isOnEnemy }) => (isFatal && isOnEnemy ? points(by) : [])),
      least: 2,
      deed: (score) => `Killed ${score} enemies`,
    },
    {
      title: "Sawbones",
      icon: kit,
      points: steps.flatMap(({ event }) =>
        event.type === "restored" && event.by !== event.unit ? points(event.by, event.hits) : [],
      ),
      least: 2,
      deed: (score) => `Restored ${score} Hits to others`,
    },
    {
      title: "Hard to kill",
      icon: shield,
      points: blows.flatMap(({ unit, hits }) => (unitOf(table, unit).hits > 0 ? points(unit, hits) : [])),
      least: 3,
      deed: (score) => `Lived through the loss of ${score} Hits`,
    },
    {
      title: "Wanderer",
      icon: footprint,
      points: steps.flatMap(({ event }) => (event.type === "moved" ? points(event.unit) : [])),
      least: 3,
      deed: (score) => `Crossed ${score} gantries`,
    },
  ];
}
