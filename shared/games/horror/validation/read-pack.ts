import type { z } from "zod";
import { Refused, refuse, unknownName } from "../../../engine/refusal.ts";
import { safeParse } from "../../../engine/validation.ts";
import { getOwn, must } from "../../../util/collections.ts";
import { mergePatch } from "../../../util/merge-patch.ts";
import { type Pack, packHead, packValidator } from "../content/pack.ts";
import { cardFaults } from "./cards.ts";
import { type Fault, type Faults, fault, inside } from "./fault.ts";
import { danglingIds } from "./ids.ts";
import { mapFaults } from "./map.ts";
import { missionFaults } from "./mission.ts";
import { rulesFaults, rulesOf } from "./rules.ts";

/** More than any pack needs, and little enough for the walks that recurse. */
const MAX_DEPTH = 20;

function isDeeperThan(depth: number, value: unknown): boolean {
  if (typeof value !== "object" || value === null) return false;
  return depth === 0 || Object.values(value).some((each) => isDeeperThan(depth - 1, each));
}

function refusalOf({ path, message }: Fault): Refused {
  return new Refused(refuse("malformed", path.length > 0 ? `${message}, at "${path.join(".")}"` : message));
}

function parse<T>(validator: z.ZodType<T>, document: unknown): T {
  const parsed = safeParse(validator, document);
  if (parsed.success) return parsed.data;
  const issue = must(parsed.error.issues[0], "issue");
  // Zod's own message for a key gives no cause.
  const [cause = issue] = issue.code === "invalid_key" ? issue.issues : [];
  throw refusalOf(fault(cause.message, ...issue.path));
}

/** There a null switches a rule off, so it has to outlast the merging of packs. */
function isRulesPatch(path: readonly string[]): boolean {
  return /^(missions\.\w+\.rules|(missions\.\w+\.)?difficulties\.\w+)\b/.test(path.join("."));
}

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

/** Checks a document, merged into the one of `bases` that it builds on. Throws `Refused`, with the place and cause. */
export function readPack(document: unknown, bases: Readonly<Record<string, Pack>> = {}): Pack {
  if (isDeeperThan(MAX_DEPTH, document)) throw refusalOf(fault(`A pack is nested at most ${MAX_DEPTH} deep`));
  const { base } = parse(packHead, document);
  const under = base === undefined ? {} : getOwn(bases, base);
  if (!under) throw unknownName("pack", String(base), Object.keys(bases));
  const pack = parse(packValidator, mergePatch(under, document, isRulesPatch));
  const [first] = faultsOf(pack);
  if (first) throw refusalOf(first);
  return pack;
}
