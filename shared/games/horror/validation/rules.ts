import { isRecord } from "../../../util/collections.ts";
import type { Path } from "../../../util/paths.ts";
import type { Mission } from "../content/mission.ts";
import { type Pack, patchedRules } from "../content/pack.ts";
import { DIFFICULTY_IDS, type DifficultyId, type Rules, rules } from "../content/rules.ts";
import { type ShapeFault, shapeFaults } from "./shape.ts";

type Patched = Pick<Mission, "rules" | "difficulties">;

/** A mission's rules at each difficulty, once the checks below have passed them. */
export function rulesOf(pack: Pack, mission: Mission): Rules[] {
  return DIFFICULTY_IDS.map((difficulty) => patchedRules(pack, mission, difficulty) as Rules);
}

function* patchFaults(patch: unknown, at: Path): Iterable<ShapeFault> {
  if (!isRecord(patch)) return;
  for (const each of shapeFaults(rules, patch)) {
    // A patch leaves out what it likes, but a list in it replaces the whole list.
    if (each.kind !== "absent" || each.path.some((key) => typeof key === "number"))
      yield { ...each, path: [...at, ...each.path] };
  }
}

/** What is wrong with each patch of the rules in itself, even where a later one hides it. It takes any document. */
export function* rulesPatchFaults(pack: Readonly<Record<string, unknown>>): Iterable<ShapeFault> {
  const entriesOf = (value: unknown) => (isRecord(value) ? Object.entries(value) : []);
  for (const [level, patch] of entriesOf(pack.difficulties))
    yield* patchFaults(patch, ["difficulties", level]);
  for (const [id, mission] of entriesOf(pack.missions)) {
    if (!isRecord(mission)) continue;
    yield* patchFaults(mission.rules, ["missions", id, "rules"]);
    for (const [level, patch] of entriesOf(mission.difficulties))
      yield* patchFaults(patch, ["missions", id, "difficulties", level]);
  }
}

/** The last patch that has a hand in a rule. */
function sourceOf(pack: Pack, id: string, difficulty: DifficultyId, rule: PropertyKey): Path {
  const { rules: own = {}, difficulties }: Patched = pack.missions[id] ?? {};
  if (rule in (difficulties?.[difficulty] ?? {})) return ["missions", id, "difficulties", difficulty];
  if (rule in own) return ["missions", id, "rules"];
  return rule in (pack.difficulties[difficulty] ?? {}) ? ["difficulties", difficulty] : ["rules"];
}

/** What a mission's rules lack once they are patched: a null removed it, or a rule was switched on in part. */
export function* mergedRulesFaults(pack: Pack, id: string, mission: Mission): Iterable<ShapeFault> {
  for (const difficulty of DIFFICULTY_IDS) {
    for (const each of shapeFaults(rules, patchedRules(pack, mission, difficulty))) {
      const [rule = ""] = each.path;
      if (each.kind === "absent")
        yield { ...each, path: [...sourceOf(pack, id, difficulty, rule), ...each.path] };
    }
  }
}
