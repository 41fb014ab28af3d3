import { keyedBy } from "../../../util/collections.ts";
import type { Pack } from "../content/pack.ts";
import { nounFor, type Part, type Reference, referencesIn } from "../content/references.ts";
import { type Faults, fault } from "./fault.ts";

function* unknownAmong(references: readonly Reference[], known: Readonly<Record<Part, object>>): Faults {
  for (const { path, part, id } of references) {
    if (!Object.hasOwn(known[part], id)) yield fault(`There is no ${nounFor(part)} called "${id}"`, ...path);
  }
}

/** The ids that name nothing. An objective can be named only within its own mission. */
export function* danglingIds(pack: Pack): Faults {
  const { missions, decks, ...rest } = pack;
  const inDecks = Object.entries(decks).flatMap(([id, cards]) => referencesIn(cards, ["decks", id], "items"));
  yield* unknownAmong([...referencesIn(rest), ...inDecks], { ...pack, objectives: {} });
  for (const [id, mission] of Object.entries(missions)) {
    const objectives = keyedBy(mission.objectives, (objective) => objective.id);
    yield* unknownAmong(referencesIn(mission, ["missions", id]), { ...pack, objectives });
  }
}
