import { safeParse } from "../../../engine/validation.ts";
import type { Mission } from "../content/mission.ts";
import { type Pack, patchedRules, rulesFor } from "../content/pack.ts";
import { DIFFICULTY_IDS, type DifficultyId, type Rules, rules } from "../content/rules.ts";
import { type Faults, fault, type Path } from "./fault.ts";

/** A mission's rules at each difficulty. */
export function rulesOf(pack: Pack, mission: Mission): Rules[] {
  return DIFFICULTY_IDS.map((difficulty) => rulesFor(pack, mission, difficulty));
}

/** The last patch that has a hand in a rule. */
function sourceOf(pack: Pack, id: string, difficulty: DifficultyId, rule: PropertyKey): Path {
  const { rules: own = {}, difficulties } = pack.missions[id] ?? {};
  if (rule in (difficulties?.[difficulty] ?? {})) return ["missions", id, "difficulties", difficulty];
  if (rule in own) return ["missions", id, "rules"];
  return rule in (pack.difficulties[difficulty] ?? {}) ? ["difficulties", difficulty] : ["rules"];
}

/** The patches can only be judged by the rules that they make. */
export function* rulesFaults(pack: Pack): Faults {
  if (Object.keys(pack.missions).length === 0) yield fault("A pack needs a mission", "missions");
  for (const [id, mission] of Object.entries(pack.missions)) {
    for (const difficulty of DIFFICULTY_IDS) {
      for (const issue of safeParse(rules, patchedRules(pack, mission, difficulty)).error?.issues ?? []) {
        const [rule = ""] = [...issue.path, ...(issue.code === "unrecognized_keys" ? issue.keys : [])];
        yield fault(issue.message, ...sourceOf(pack, id, difficulty, rule), ...issue.path);
      }
    }
  }
}
