import { PACK_LIMITS } from "../../../engine/pack-limits.ts";
import { sum } from "../../../util/collections.ts";
import { MAX_BYSTANDERS, MAX_MISSION_VALUES, MAX_VALUES_IN_PLAY } from "../content/limits.ts";
import type { Mission } from "../content/mission.ts";
import type { Cards } from "../content/pack.ts";
import { type Fault, fault } from "./fault.ts";

const { bytes, depth, values, entries } = PACK_LIMITS;

const grouped = (number: number) => number.toLocaleString("en-GB");

/** The first limit that a document is past. The walk stops there, so its cost is bounded whatever it is given. */
export function sizeFault(document: unknown): Fault | undefined {
  let count = 0;
  const path: PropertyKey[] = [];
  const visit = (value: unknown): Fault | undefined => {
    if (++count > values) return fault(`A pack holds at most ${grouped(values)} values`);
    if (typeof value === "bigint") return fault("JSON cannot hold this", ...path);
    if (typeof value !== "object" || value === null) return undefined;
    if (path.length >= depth) return fault(`A pack is nested at most ${depth} deep`, ...path.slice(0, 2));
    // Zod skips this key without a word.
    if (Object.hasOwn(value, "__proto__")) return fault('Nothing can be called "__proto__"', ...path);
    const isList = Array.isArray(value);
    if ((isList ? value : Object.keys(value)).length > entries)
      return fault(`No list in a pack has more than ${grouped(entries)} entries`, ...path);
    for (const [key, each] of isList ? value.entries() : Object.entries(value)) {
      path.push(key);
      const found = visit(each);
      if (found) return found;
      path.pop();
    }
    return undefined;
  };
  const found = visit(document);
  if (found || new TextEncoder().encode(JSON.stringify(document)).length <= bytes) return found;
  return fault(`A pack is at most ${grouped(bytes / 1000)} kB of JSON, without its spaces`);
}

function valuesIn(value: unknown): number {
  return typeof value === "object" && value !== null ? 1 + sum(Object.values(value).map(valuesIn)) : 1;
}

/** Adds up the missions of one pack, each with the cards that it brings into play. */
export class MissionSizes {
  #total = 0;

  /** The limit that this one passes, if any. */
  add(id: string, mission: Mission, cards: Cards): Fault | undefined {
    const count = valuesIn(mission) + valuesIn(cards);
    this.#total += count;
    const bystanders = Object.values(cards.survivors).filter(({ bystander }) => bystander).length;
    if (bystanders > MAX_BYSTANDERS)
      return fault(`A mission has at most ${MAX_BYSTANDERS} bystanders, not ${bystanders}`, "missions", id);
    if (count > MAX_MISSION_VALUES) {
      const most = grouped(MAX_MISSION_VALUES);
      return fault(
        `A mission and the cards that it uses hold at most ${most} values, not ${grouped(count)}`,
        "missions",
        id,
      );
    }
    return this.#total > MAX_VALUES_IN_PLAY
      ? fault(
          `All missions, each with the cards that it uses, hold at most ${grouped(MAX_VALUES_IN_PLAY)} values`,
          "missions",
        )
      : undefined;
  }
}
