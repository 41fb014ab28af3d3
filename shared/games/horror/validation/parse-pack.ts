import type { z } from "zod";
import { unknownName } from "../../../engine/refusal.ts";
import { safeParse } from "../../../engine/validation.ts";
import { getOwn, must } from "../../../util/collections.ts";
import { mergePatch } from "../../../util/merge-patch.ts";
import { type Pack, packHead, packValidator } from "../content/pack.ts";
import { fault, refusalOf } from "./fault.ts";

/** More than any pack needs, and little enough for the walks that recurse. */
const MAX_DEPTH = 20;

function isDeeperThan(depth: number, value: unknown): boolean {
  if (typeof value !== "object" || value === null) return false;
  return depth === 0 || Object.values(value).some((each) => isDeeperThan(depth - 1, each));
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

/** Holds a document to the schema, merged into the one of `bases` that it builds on. Throws `Refused`. */
export function parsePack(document: unknown, bases: Readonly<Record<string, Pack>> = {}): Pack {
  if (isDeeperThan(MAX_DEPTH, document)) throw refusalOf(fault(`A pack is nested at most ${MAX_DEPTH} deep`));
  const { base } = parse(packHead, document);
  const under = base === undefined ? {} : getOwn(bases, base);
  if (!under) throw unknownName("pack", String(base), Object.keys(bases));
  const { base: _merged, ...whole } = parse(packValidator, mergePatch(under, document, isRulesPatch));
  return whole;
}
