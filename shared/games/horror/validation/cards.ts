import { getOwn, must } from "../../../util/collections.ts";
import type { MonsterProfile } from "../content/cards.ts";
import type { Pack } from "../content/pack.ts";
import type { CardPart } from "../content/references.ts";
import { type Faults, fault, inside } from "./fault.ts";
import { planFaults } from "./plan.ts";

/** What is wrong with one card of the right shape. The cards that it names may be missing or of any shape. */
export function* cardFaults(pack: Pack, part: CardPart, id: string): Faults {
  if (part === "tiles") yield* inside(["plan"], planFaults(must(pack.tiles[id], "tile").plan));
  if (part === "monsters") yield* monsterFaults(pack, must(pack.monsters[id], "monster"));
  if (part === "shapes") yield* shapeCardFaults(pack, must(pack.shapes[id], "Shape card").monsters);
  if (part === "survivors") {
    const { ap, bystander } = must(pack.survivors[id], "survivor");
    if (ap === 0 && !bystander) yield fault("Only a bystander can have no AP", "ap");
  }
}

function* monsterFaults(
  { monsters }: Pack,
  { ap, conceals, stalks, bursts, sleeps }: MonsterProfile,
): Faults {
  if (conceals && bursts) yield fault("A Shape cannot burst", "bursts");
  if (conceals && stalks) yield fault("A Shape cannot stalk", "stalks");
  if (!sleeps) return;
  const awake = getOwn(monsters, sleeps.monster);
  if (ap > 0) yield fault("A sleeper has no AP", "ap");
  // A Shape could show a sleeper again, and the Horde's turn would go round them.
  if (awake?.conceals) yield fault("A sleeper cannot wake as a Shape", "sleeps");
  if (awake?.sleeps || awake?.isUnique)
    yield fault("A sleeper cannot wake as a sleeper or a unique monster", "sleeps");
}

function* shapeCardFaults({ monsters }: Pack, kinds: readonly string[]): Faults {
  for (const [index, kind] of kinds.entries()) {
    const { conceals, isUnique, stalks } = getOwn(monsters, kind) ?? {};
    if (conceals) yield fault("A Shape card cannot hold a Shape", "monsters", index);
    else if (isUnique || stalks)
      yield fault("A Shape card cannot hold a unique monster or a stalker", "monsters", index);
  }
}
