import type { Mission } from "../content/mission.ts";
import type { Pack } from "../content/pack.ts";
import { CARD_PARTS, nounFor, referencesIn } from "../content/references.ts";
import { cardsFor, reachedFrom } from "../content/used-cards.ts";
import { type Fault, type Faults, fault, inside, nameOf } from "./fault.ts";
import { faultsIn } from "./faults.ts";
import { rulesOf } from "./rules.ts";
import { copiesIn } from "./winning/rooms.ts";
import { winningNotes } from "./winning/verdict.ts";

function* unusedCards(pack: Pack): Faults {
  const { missions, rules, difficulties } = pack;
  const roster = Object.keys(pack.survivors).filter((id) => !pack.survivors[id]?.bystander);
  const used = reachedFrom(pack, [missions, rules, difficulties, roster.map((survivor) => ({ survivor }))]);
  used.set("tiles", new Set(Object.values(missions).flatMap(({ map }) => [...copiesIn(map).keys()])));
  for (const part of CARD_PARTS) {
    const reason =
      part === "tiles"
        ? "No mission has this tile on its map, so it can never be laid"
        : `Nothing brings this ${nounFor(part)} into play`;
    for (const id of Object.keys(pack[part])) if (!used.get(part)?.has(id)) yield fault(reason, part, id);
  }
}

function* missionNotes(pack: Pack, mission: Mission): Faults {
  const rules = rulesOf(pack, mission);
  for (const { path, part, id } of referencesIn(mission)) {
    if (part === "tiles" && !copiesIn(mission.map).has(id))
      yield fault(`${nameOf(pack, part, id)} is not on this mission's map, so this does nothing`, ...path);
  }
  yield* winningNotes({ cards: cardsFor(pack, [mission, rules]), mission, rules });
}

/**
 * What an author may want to know of a draft of the right shape. None of it stops the pack from being played.
 * Missions have notes only once the draft has no faults.
 */
export function notesOn(draft: Pack, faults: readonly Fault[] = faultsIn(draft)): Fault[] {
  const missions = faults.length === 0 ? Object.entries(draft.missions) : [];
  return [
    ...missions.flatMap(([id, mission]) => [...inside(["missions", id], missionNotes(draft, mission))]),
    ...unusedCards(draft),
  ];
}
