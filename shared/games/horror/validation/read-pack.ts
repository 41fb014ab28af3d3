import type { Pack } from "../content/pack.ts";
import { cardFaults } from "./cards.ts";
import { type Faults, inside, refusalOf } from "./fault.ts";
import { danglingIds } from "./ids.ts";
import { mapFaults } from "./map.ts";
import { missionFaults } from "./mission.ts";
import { parsePack } from "./parse-pack.ts";
import { rulesFaults, rulesOf } from "./rules.ts";

/** Only the first is ever taken, so each check may rely on those before it. */
function* faultsOf(pack: Pack): Faults {
  yield* rulesFaults(pack);
  yield* danglingIds(pack);
  yield* cardFaults(pack);
  for (const [id, mission] of Object.entries(pack.missions)) {
    const rules = rulesOf(pack, mission);
    const maxParty = Math.max(...rules.map((each) => each.maxParty));
    yield* inside(["missions", id, "map"], mapFaults(pack, mission.map, maxParty));
    yield* inside(["missions", id], missionFaults(pack, mission, rules));
  }
}

/** Parses a document, and checks that it can be played. Throws `Refused`, with the place and the cause. */
export function readPack(document: unknown, bases: Readonly<Record<string, Pack>> = {}): Pack {
  const pack = parsePack(document, bases);
  const [first] = faultsOf(pack);
  if (first) throw refusalOf(first);
  return pack;
}
