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
export type Command = Exclude<Intent, IntentOf<"waive" | "pass" | "resign" | "endDay">>;

/** A seat and its active unit, in a given state of the table. */
export interface Actor {
  readonly table: Table;
  readonly seat: number;
  readonly unit?: Unit;
}

/** A command's verb and object, without the abilities or the route. It has at most one of `at`, `target` and `relic`. */
export interface Aim {
  readonly verb: Verb;
  readonly at?: number;
  /** The first, where there are several. */
  readonly target?: string;
  readonly relic?: Relic;
}

/** The legal commands that share an aim. The targets after an Attack's first are only a sample. */
export interface CommandGroup {
  readonly aim: Aim;
  readonly commands: readonly Command[];
  /** The Attacks' possible targets, which all stand in one location. */
  readonly candidates: readonly string[];
}

export function aimOf(command: Command): Aim {
  switch (command.type) {
    case "act":
      return command.targets.length > 0
        ? { verb: "attack", target: command.targets[0] }
        : { verb: "move", at: command.before.at(-1) };
    case "order":
      return { verb: "order", target: command.targets[0] };
    case "treat":
    case "give":
      return { verb: command.type, target: command.target };
    case "take":
      return { verb: "take", relic: command.relic };
    case "deploy":
      return { verb: "deploy", at: command.at };
    case "provoke":
      return { verb: "provoke", target: command.unit };
    case "promote":
      return { verb: "promote" };
  }
}

export function aimKey({ verb, at, target, relic }: Aim): string {
  return `${verb}:${at ?? target ?? relic}`;
}

/** An actor's legal commands, grouped by aim. */
export function commandGroupsOf({ table, seat, unit }: Actor): CommandGroup[] {
  if (table.ending) return [];
  const groups = new Map<string, CommandGroup & { commands: Command[] }>();
  const add = (command: Command, candidates: readonly string[] = []) => {
    const aim = aimOf(command);
    const group = groups.get(aimKey(aim)) ?? { aim, commands: [], candidates };
    group.commands.push(command);
    groups.set(aimKey(aim), group);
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
    for (const command of otherIntentsOf(table, unit)) add(command);
  }
  for (const monster of table.units.filter((other) => !isCharacter(other))) {
    const provoke = { type: "provoke", unit: monster.id } as const;
    if (!check(table, seat, provoke)) add(provoke);
  }
  return [...groups.values()];
}
