import type { Refusal } from "../../../../shared/engine/refusal.ts";
import { dayName } from "../../../../shared/games/hive/describe.ts";
import { check } from "../../../../shared/games/hive/rules/actions.ts";
import { describeTruce, isTruce } from "../../../../shared/games/hive/rules/hits.ts";
import { seatsToAct } from "../../../../shared/games/hive/rules/turns.ts";
import { distance, pathFrom } from "../../../../shared/games/hive/state/ring.ts";
import { formsOf } from "../../../../shared/games/hive/state/stacks.ts";
import type { Table } from "../../../../shared/games/hive/state/table.ts";
import {
  districtName,
  isOffBoard,
  isPlaced,
  teamOf,
  unitOf,
} from "../../../../shared/games/hive/state/units.ts";
import { minBy } from "../../../../shared/util/collections.ts";
import type { Spot } from "../stage.ts";
import type { Actor, CommandGroup, Verb } from "./commands.ts";

/** It cites its rule, or is a term whose definition does. */
type Notice = { readonly text: string; readonly tone?: "good" | "bad" } & (
  | { readonly rule: number }
  | { readonly term: "quake" | "truce" }
);

function isLastDay({ day, content, ending }: Table): boolean {
  return day > 0 && day === content.options.dayLimit && !ending;
}

/** The last day is named here as well as in the notice, which a quake or the truce may take. */
export function dateOf(table: Table) {
  const [{ day }, { dayLimit }] = [table, table.content.options];
  if (day === 0) return { text: dayName(day), term: "deploy" } as const;
  if (isLastDay(table)) return { text: "Last day", term: "lastDay" } as const;
  return { text: dayLimit > 0 ? `Day ${day} of ${dayLimit}` : dayName(day), term: "day" } as const;
}

/** What matters most today. */
export function noticeOf(table: Table): Notice | undefined {
  if (table.ending) return undefined;
  if (table.quake) {
    const text = `Quake! Get to the ${districtName(table, table.quake.safe)}.`;
    return { text, tone: "bad", term: "quake" };
  }
  if (isTruce(table))
    return { text: `Truce: no Attacks ${describeTruce(table.content)}.`, tone: "good", term: "truce" };
  if (isLastDay(table)) return { text: "Most Hits dealt wins when today ends.", tone: "bad", rule: 9 };
  return { text: "The last team left wins.", rule: 7 };
}

/** The verbs that a unit has whether or not it can use them now, each with the reason if it cannot. */
export function refusalsOf(actor: Actor): Partial<Record<Verb, Refusal | undefined>> {
  const { table, seat, unit } = actor;
  if (!isPlaced(unit)) return {};
  const others = table.units.filter(isPlaced).filter(({ id }) => id !== unit.id);
  const nearest = minBy(others, ({ at }) => distance(table.ring, unit.at, at)) ?? unit;
  const forms = formsOf(table.content, unit);
  const { id } = unit;
  return {
    move: check(table, seat, {
      type: "act",
      unit: id,
      use: [],
      before: pathFrom(table.ring, unit.at, 1, 1),
      targets: [],
      after: [],
    }),
    attack: refusalAt(actor, { at: nearest.at, unit: nearest.id }),
    ...(forms.includes("leader") && {
      order: check(table, seat, { type: "order", unit: id, use: ["leader"], targets: [id] }),
    }),
    ...(forms.includes("medic") && {
      treat: check(table, seat, { type: "treat", unit: id, use: ["medic"], target: id }),
    }),
  };
}

/** The refusal of the simplest command that a tap on the spot could mean. */
export function refusalAt(
  { table, seat, unit }: Actor,
  { at, unit: target, relic }: Spot,
): Refusal | undefined {
  if (at === undefined || table.ending) return undefined;
  if (isOffBoard(table, seat))
    return target === undefined ? check(table, seat, { type: "deploy", at }) : undefined;
  if (!unit) return undefined;
  if (relic) return check(table, seat, { type: "take", unit: unit.id, relic });
  const act = { type: "act" as const, unit: unit.id, use: [], before: [], targets: [], after: [] };
  if (target !== undefined) return check(table, seat, { ...act, targets: [target] });
  return at === unit.at ? undefined : check(table, seat, { ...act, before: [at] });
}

/** One sentence on what to do next. */
export function adviceFor(actor: Actor | undefined, groups: readonly CommandGroup[], asText = false): string {
  const looking = "Pick any unit to see its card.";
  if (!actor || actor.table.ending) return looking;
  const { table, seat } = actor;
  const can = (verb: Verb) => groups.some(({ aim }) => aim.verb === verb);
  if (teamOf(table, seat).out) return `Your team is out. ${looking}`;
  if (teamOf(table, seat).passed && can("move"))
    return "You are done for today, but can still use the actions that are left.";
  if (asText && table.ordered.length === 0 && (can("deploy") || can("move")))
    return "Pick one of the actions listed, and then confirm it.";
  if (can("deploy")) return "Pick a lit district to deploy your team there.";
  if (isOffBoard(table, seat) && teamOf(table, seat).infiltrates) {
    return `Your team waits in Reserve until Day ${table.content.infiltrationDay}.`;
  }
  if (can("move") && table.ordered.length > 0) return "Take the extra actions of the order, or waive them.";
  if (groups.some(({ aim }) => aim.verb === "attack" && unitOf(table, aim.target ?? "").team !== seat))
    return "Pick a marked target to Attack, a lit district to Move, or another of your units.";
  if (can("move")) return "Pick a lit district to Move, or another of your units.";
  return table.turn === undefined && !seatsToAct(table).includes(seat)
    ? `You are done for today. ${looking}`
    : looking;
}
