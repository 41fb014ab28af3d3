import type { Relic } from "../../../../shared/games/hive/content/cards.ts";
import { check } from "../../../../shared/games/hive/rules/actions.ts";
import { deployChoices } from "../../../../shared/games/hive/rules/deploying.ts";
import { actPlansOf, otherIntentsOf } from "../../../../shared/games/hive/rules/legal.ts";
import type { Intent, IntentOf } from "../../../../shared/games/hive/state/intents.ts";
import type { Table, Unit } from "../../../../shared/games/hive/state/table.ts";
import { isCharacter } from "../../../../shared/games/hive/state/units.ts";

export const VERBS = [
  "deploy",
  "move",
  "attack",
  "order",
  "treat",
  "take",
  "give",
  "promote",
  "provoke",
] as const;
export type Verb = (typeof VERBS)[number];

/** An intent that is aimed at something, and so is shown before it is sent. */
export type Deed = Exclude<Intent, IntentOf<"waive" | "pass" | "resign" | "endDay">>;

/** A player at the table, and the unit that they are playing. */
export interface Hand {
  readonly table: Table;
  readonly seat: number;
  readonly unit?: Unit;
}

/** What a deed is about, leaving aside how it is done. It has at most one of `at`, `target` and `relic`. */
export interface Aim {
  readonly verb: Verb;
  readonly at?: number;
  /** The first, where there are several. */
  readonly target?: string;
  readonly relic?: Relic;
}

/** The legal deeds that share an aim. The targets after an Attack's first are only a sample. */
export interface Opening {
  readonly aim: Aim;
  readonly deeds: readonly Deed[];
  /** The Attacks' possible targets, which all stand in one location. */
  readonly candidates: readonly string[];
}

export function aimOf(deed: Deed): Aim {
  switch (deed.type) {
    case "act":
      return deed.targets.length > 0
        ? { verb: "attack", target: deed.targets[0] }
        : { verb: "move", at: deed.before.at(-1) };
    case "order":
      return { verb: "order", target: deed.targets[0] };
    case "treat":
    case "give":
      return { verb: deed.type, target: deed.target };
    case "take":
      return { verb: "take", relic: deed.relic };
    case "deploy":
      return { verb: "deploy", at: deed.at };
    case "provoke":
      return { verb: "provoke", target: deed.unit };
    case "promote":
      return { verb: "promote" };
  }
}

export function aimKey({ verb, at, target, relic }: Aim): string {
  return `${verb}:${at ?? target ?? relic}`;
}

/** Everything that a hand can aim at. */
export function openingsOf({ table, seat, unit }: Hand): Opening[] {
  if (table.ending) return [];
  const openings = new Map<string, Opening & { deeds: Deed[] }>();
  const add = (deed: Deed, candidates: readonly string[] = []) => {
    const aim = aimOf(deed);
    const opening = openings.get(aimKey(aim)) ?? { aim, deeds: [], candidates };
    opening.deeds.push(deed);
    openings.set(aimKey(aim), opening);
  };

  for (const at of deployChoices(table, seat)) add({ type: "deploy", at });
  if (unit) {
    for (const { targetCount, candidates, ...plan } of actPlansOf(table, unit)) {
      const act = { type: "act", unit: unit.id, ...plan } as const;
      if (targetCount === 0) add({ ...act, targets: [] });
      for (const first of candidates) {
        add({ ...act, targets: [...new Set([first, ...candidates])].slice(0, targetCount) }, candidates);
      }
    }
    for (const deed of otherIntentsOf(table, unit)) add(deed);
  }
  for (const monster of table.units.filter((other) => !isCharacter(other))) {
    const provoke = { type: "provoke", unit: monster.id } as const;
    if (!check(table, seat, provoke)) add(provoke);
  }
  return [...openings.values()];
}
