import type { Pack } from "../content/pack.ts";
import { referencesIn } from "../content/references.ts";
import { MAX_CARDS, MIN_PARTY } from "../content/values.ts";
import { type Faults, fault, inside } from "./fault.ts";
import { planFaults } from "./plan.ts";

export function* cardFaults(pack: Pack): Faults {
  yield* survivorFaults(pack);
  yield* monsterFaults(pack);
  for (const [id, { plan }] of Object.entries(pack.tiles))
    yield* inside(["tiles", id, "plan"], planFaults(plan));
}

function* survivorFaults(pack: Pack): Faults {
  const roster = Object.entries(pack.survivors).filter(([, { bystander }]) => !bystander);
  if (roster.length < MIN_PARTY || roster.length > MAX_CARDS)
    yield fault(`A pack has ${MIN_PARTY} to ${MAX_CARDS} survivors besides its bystanders`, "survivors");
  for (const [id, { ap }] of roster) {
    if (ap === 0) yield fault("Only a bystander can have no AP", "survivors", id, "ap");
  }
  for (const { path, part, id } of referencesIn(pack)) {
    if (part === "survivors" && !pack.survivors[id]?.bystander)
      yield fault(`"${id}" is a survivor that players choose, and only a bystander will do`, ...path);
  }
}

function* monsterFaults({ monsters, shapes }: Pack): Faults {
  for (const [id, { conceals, stalks, bursts }] of Object.entries(monsters)) {
    if (conceals && bursts) yield fault("A Shape cannot burst", "monsters", id, "bursts");
    if (conceals && stalks) yield fault("A Shape cannot stalk", "monsters", id, "stalks");
  }
  for (const [id, { ap, sleeps }] of Object.entries(monsters)) {
    if (!sleeps) continue;
    const awake = monsters[sleeps.monster];
    if (ap > 0) yield fault("A sleeper has no AP", "monsters", id, "ap");
    if (awake?.sleeps || awake?.isUnique)
      yield fault("A sleeper cannot wake as a sleeper or a unique monster", "monsters", id, "sleeps");
  }
  for (const [id, card] of Object.entries(shapes)) {
    for (const [index, kind] of card.monsters.entries()) {
      const { conceals, isUnique, stalks } = monsters[kind] ?? {};
      if (conceals || isUnique || stalks) {
        const message = `A Shape card cannot hold ${conceals ? "a Shape" : "a unique monster or a stalker"}`;
        yield fault(message, "shapes", id, "monsters", index);
      }
    }
  }
}
