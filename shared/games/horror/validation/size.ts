import { PACK_LIMITS } from "../../../engine/pack-limits.ts";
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
