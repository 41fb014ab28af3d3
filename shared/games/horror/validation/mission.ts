import { effectsIn } from "../content/effects.ts";
import { escapesFor, type Mission, type Objective, type ObjectiveOf, waysTo } from "../content/mission.ts";
import type { Pack } from "../content/pack.ts";
import type { Rules } from "../content/rules.ts";
import { MIN_PARTY } from "../content/values.ts";
import { type Faults, fault, inside, repeatsIn } from "./fault.ts";
import { certainTiles, hasWayOut } from "./map.ts";

/** `rules` are the mission's at each difficulty. */
export function* missionFaults(pack: Pack, mission: Mission, rules: readonly Rules[]): Faults {
  const { objectives } = mission;
  for (const index of repeatsIn(objectives.map(({ id }) => id)))
    yield fault("Two objectives have this id", "objectives", index, "id");
  if (objectives.every(({ isOptional, isHidden }) => isOptional || isHidden))
    yield fault("A mission needs an objective that is neither optional nor hidden", "objectives");

  const maxParty = Math.max(...rules.map((each) => each.maxParty));
  for (const [index, objective] of objectives.entries()) {
    yield* inside(["objectives", index], objectiveFaults(mission, objective));
    if (objective.type === "leave")
      yield* inside(["objectives", index], leavingFaults(pack, mission, objective, maxParty));
  }
  yield* inside(["triggers"], triggerFaults(mission, rules));
}

/** An objective waits for those in its `after`, and for any that would do in their place. */
function waitsForItself(objectives: readonly Objective[], start: Objective): boolean {
  const before = ({ after = [] }: Objective) =>
    objectives.filter(({ id }) => after.includes(id)).flatMap((named) => waysTo(objectives, named));
  const reached = new Set(before(start));
  for (const objective of reached) for (const earlier of before(objective)) reached.add(earlier);
  return reached.has(start);
}

function* objectiveFaults({ objectives, triggers, map }: Mission, objective: Objective): Faults {
  if (waitsForItself(objectives, objective)) yield fault("This objective waits for itself", "after");
  if ("tile" in objective && !certainTiles(map).includes(objective.tile))
    yield fault("An objective's tile must be in the layout or a landmark, or it might never come", "tile");

  const others = objectives.filter((each) => each !== objective);
  const isBroughtIn = effectsIn([
    ...triggers.flatMap(({ effects }) => effects),
    ...others.flatMap(({ reward = [] }) => reward),
  ]).some((effect) => effect.type === "objective" && effect.objective === objective.id);
  if (objective.isHidden && !isBroughtIn) yield fault("No effect brings this hidden objective in");
  if (!objective.isHidden && isBroughtIn)
    yield fault("An effect brings this objective in, so it must be hidden");
}

function* leavingFaults(pack: Pack, { map }: Mission, leave: ObjectiveOf<"leave">, maxParty: number): Faults {
  const { count, carrying = "", escorting = "", seatsShort = 0 } = leave;
  if (!certainTiles(map).some((card) => hasWayOut(pack, card)))
    yield fault("The map has no way out to leave by");
  if (pack.items[carrying]?.opensLocks)
    yield fault("A key stays at the way out, so nobody leaves with it", "carrying");
  if (pack.survivors[escorting]?.ap === 0) yield fault("A bystander with no AP cannot leave", "escorting");
  for (let party = MIN_PARTY; party <= maxParty; party++) {
    const needed = escapesFor(party, count);
    if (needed > party - seatsShort)
      return yield fault(`In a party of ${party}, ${needed} cannot get out`, "count");
  }
}

function* triggerFaults({ triggers }: Mission, rules: readonly Rules[]): Faults {
  for (const [index, { on, repeats, effects }] of triggers.entries()) {
    if (on.type === "dread" && !rules.some(({ dread }) => dread))
      yield fault("These rules have no Dread, so this would never fire", index, "on");
    // Kills are the one cause that effects can bring about without limit.
    if (on.type === "killed" && repeats && effectsIn(effects).some(({ type }) => type === "destroy"))
      yield fault(
        "A trigger that repeats on every kill cannot destroy, or it could set itself off for ever",
        index,
      );
  }
}
