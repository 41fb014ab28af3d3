import type { Pack } from "../../../../../shared/games/horror/content/pack.ts";
import { DIFFICULTY_IDS, type DifficultyId } from "../../../../../shared/games/horror/content/rules.ts";
import { isRecord, isSameJson, takeWhile } from "../../../../../shared/util/collections.ts";
import { mergePatch } from "../../../../../shared/util/merge-patch.ts";
import type { Path } from "../../../../../shared/util/paths.ts";
import { valueAt, withValueAt } from "../../../../../shared/util/paths.ts";

/** The pack's rules, or one of the patches on top of them. */
export interface Layer {
  readonly mission?: string;
  readonly difficulty?: DifficultyId;
}

/** Those that bear on a mission, in the order in which they are applied. */
export function layersOf(mission: string | undefined): Layer[] {
  return [undefined, ...(mission ? [mission] : [])].flatMap((each) =>
    [undefined, ...DIFFICULTY_IDS].map((difficulty) => ({ mission: each, difficulty })),
  );
}

export function pathOf({ mission, difficulty }: Layer): Path {
  return [
    ...(mission ? ["missions", mission] : []),
    ...(difficulty ? ["difficulties", difficulty] : ["rules"]),
  ];
}

/** The other layers that can meet this one in a match, which those of two difficulties never do. */
export function neighboursOf(layer: Layer, mission: string | undefined): { below: Layer[]; above: Layer[] } {
  const met = layersOf(mission).filter(
    ({ difficulty }) => !difficulty || !layer.difficulty || difficulty === layer.difficulty,
  );
  const index = met.findIndex((each) => isSameJson(each, layer));
  return { below: met.slice(0, index), above: met.slice(index + 1) };
}

/** The rules before a layer changes them. For a layer of every difficulty, they are those of no difficulty. */
export function inheritedBy(pack: Pack, layer: Layer): unknown {
  return neighboursOf(layer, layer.mission)
    .below.filter(({ difficulty }) => !difficulty || layer.difficulty)
    .reduce<unknown>((rules, each) => mergePatch(rules, valueAt(pack, pathOf(each))), undefined);
}

export function rulesAt(pack: Pack, layer: Layer): unknown {
  return mergePatch(inheritedBy(pack, layer), valueAt(pack, pathOf(layer)));
}

/** The patch without a rule, and without the objects that held only that. */
export function withoutRule(patch: unknown, rule: Path): unknown {
  const [key, ...rest] = rule;
  if (key === undefined || !isRecord(patch)) return undefined;
  const changed = withValueAt(patch, [key], withoutRule(valueAt(patch, [key]), rest));
  return isSameJson(changed, {}) ? undefined : changed;
}

/** A layer once `value` is set in its rules. A patch holds a changed list whole, and a null for a rule that is off. */
export function withRule(pack: Pack, layer: Layer, rule: Path, value: unknown): unknown {
  const own = valueAt(pack, pathOf(layer));
  const inherited = inheritedBy(pack, layer);
  if (inherited === undefined) return withValueAt(own, rule, value);
  const member = takeWhile(rule, (key) => typeof key !== "number");
  const changed = valueAt(withValueAt(rulesAt(pack, layer), rule, value), member);
  const isInherited = valueAt(inherited, member) !== undefined;
  const isSwitchedBack = isInherited ? valueAt(own, member) === null : changed === undefined;
  return isSwitchedBack ? withoutRule(own, member) : withValueAt(own, member, changed ?? null);
}
