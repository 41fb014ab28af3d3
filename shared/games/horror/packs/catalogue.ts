import { must } from "../../../util/collections.ts";
import type { Mission } from "../content/mission.ts";
import { mergedInto, type Pack, packValidator } from "../content/pack.ts";
import { CLASSIC } from "./classic/pack.ts";
import { NIGHTFALL } from "./nightfall/pack.ts";

// Every page loads these, so `readPack`'s slower checks of them are left to a test.
const classic = packValidator.parse(CLASSIC);
const nightfall = packValidator.parse(mergedInto(classic, NIGHTFALL));

/** Our own packs, in the order that the pages offer them. */
export const PACKS = { nightfall, classic } satisfies Record<string, Pack>;

/** By id. Nightfall removes the missions that it inherits, so no id is in two packs. */
export const MISSIONS: Readonly<Record<string, { readonly pack: Pack; readonly mission: Mission }>> =
  Object.fromEntries(
    Object.values(PACKS).flatMap((pack) =>
      Object.entries(pack.missions).map(([id, mission]) => [id, { pack, mission }]),
    ),
  );

/** One of our own missions, unless its `pack` is given. */
export function findMission(id: string, pack = must(MISSIONS[id], `mission ${id}`).pack) {
  return { pack, mission: must(pack.missions[id], `mission ${id}`) };
}
