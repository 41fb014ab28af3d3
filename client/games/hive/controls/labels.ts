import { unitName } from "../../../../shared/games/hive/describe.ts";
import type { GameEvent } from "../../../../shared/games/hive/state/events.ts";
import type { IntentOf } from "../../../../shared/games/hive/state/intents.ts";
import { formName, stackOf } from "../../../../shared/games/hive/state/stacks.ts";
import type { Table, Unit } from "../../../../shared/games/hive/state/table.ts";
import { districtName, teamOf, unitOf } from "../../../../shared/games/hive/state/units.ts";
import { capitalised, formatList, pluralize } from "../../../../shared/util/text.ts";
import type { Spot } from "../stage.ts";
import type { Aim, Command, Verb } from "./commands.ts";

export const VERB_NAMES: Record<Verb, string> = {
  deploy: "Deploy",
  move: "Move",
  attack: "Attack",
  order: "Order",
  treat: "Treat",
  take: "Take a Relic",
  give: "Give a Relic",
  promote: "Become Leader",
  provoke: "Provoke the Monster",
};

/** Describes a command. `events` are those of its preview. */
export function labelOf(table: Table, command: Command, events: readonly GameEvent[]): string {
  const name = (id: string) => unitName(table, id);
  const restored = events.find((event) => event.type === "restored")?.hits;
  switch (command.type) {
    case "act":
      return capitalised(
        stepsOf(table, command, events)
          .concat(restored ? `heal ${restored}` : [])
          .join(", then "),
      );
    case "order":
      return `Order ${formatList(command.targets.map(name))} to act again`;
    case "treat":
      return `Restore ${pluralize(restored ?? 0, "Hit")} to ${name(command.target)}`;
    case "take":
      return `Take the ${table.content.relics[command.relic]}, for ${formName(table.content, command.relic)}`;
    case "give":
      return `Give the ${table.content.relics[command.relic]} to ${name(command.target)}`;
    case "deploy":
      return `Deploy in the ${districtName(table, command.at)}`;
    case "promote":
      return `Make ${name(command.unit)} the Leader`;
    case "provoke":
      return "Make the Monster act now";
  }
}

function stepsOf(
  table: Table,
  { use, before, targets, after }: IntentOf<"act">,
  events: readonly GameEvent[],
) {
  const moveAlong = (path: readonly number[]) =>
    path.slice(-1).map((at) => `move to the ${districtName(table, at)}`);
  if (targets.length === 0) return moveAlong(before);
  const hits = targets.map((id) => {
    const hit = events.filter((event) => event.type === "hit").find(({ unit }) => unit === id);
    return `${unitName(table, id)} for ${hit?.hits ?? 0}`;
  });
  const [victims, snipes] = [formatList(hits), stackOf(table.content, use).intoAdjacent];
  if (before.length === 0) return [snipes ? `snipe ${victims}` : `hit ${victims}`, ...moveAlong(after)];
  return [snipes ? `charge and snipe ${victims}` : `charge and hit ${victims}`, ...moveAlong(after)];
}

/** "Attacker + Charger", for a command that can use abilities. */
export function stackName(table: Table, command: Command): string | undefined {
  if (!("use" in command)) return undefined;
  return command.use.map((form) => formName(table.content, form)).join(" + ") || "Basic action";
}

export function routeName(table: Table, { before, after }: IntentOf<"act">): string {
  const [from, to] = [before, after].map((path) => path.map((at) => districtName(table, at)).at(-1));
  if (from && to) return `Attack from ${from}, end in ${to}`;
  if (from) return `Attack from ${from}`;
  return to ? `End in ${to}` : "";
}

export function roleName({ content }: Table, { role }: Unit): string {
  return role === "npc" ? "NPC" : role === "monster" ? "Monster" : content.roles[role].name;
}

/** Tells a unit from its namesakes. */
export function targetName(table: Table, id: string): string {
  const { name, team, hits } = unitOf(table, id);
  const label = `${name}, ${pluralize(hits, "Hit")}`;
  return team === undefined ? label : `${label} (${teamOf(table, team).name})`;
}

/** The unit or the Relic at a spot, if there is one. */
export function spotName(table: Table, { unit, relic }: Spot): string | undefined {
  if (unit !== undefined) return targetName(table, unit);
  return relic && `The ${table.content.relics[relic]}: a Relic that gives ${formName(table.content, relic)}`;
}

export function aimName(table: Table, { verb, at, target, relic }: Aim): string {
  if (target !== undefined) return targetName(table, target);
  if (at !== undefined) return districtName(table, at);
  return relic ? table.content.relics[relic] : VERB_NAMES[verb];
}
