import { memo } from "../../../../util/cache.ts";
import type { Content } from "../../content/content.ts";
import type { Cause, Trigger } from "../../content/mission.ts";
import { survivorsOf } from "../../state/models.ts";
import { forParty, partyOf } from "../../state/party.ts";
import type { Table } from "../../state/table.ts";
import { tileOf, within } from "../board/rooms.ts";
import { areSettled } from "./objectives.ts";

/** Where effects were set off, and by whom. What is left out goes by the first survivor that stands. */
export interface Occasion {
  readonly room?: number;
  readonly survivor?: string;
  /** Whether the match is still being set up. */
  readonly isSetUp?: boolean;
}

/** With the key that its firings are counted under. */
interface KeyedTrigger extends Trigger {
  readonly key: string;
}

/** `key` is what it is counted under. */
interface Firing {
  readonly key: string;
  readonly effects: Trigger["effects"];
  readonly occasion: Occasion;
}

function missionTriggersOf({ mission }: Content): KeyedTrigger[] {
  return mission.triggers.map((trigger, index) => ({ ...trigger, key: `mission ${index}` }));
}

/** The rooms' own rules, and then the mission's triggers in the order written. */
export const triggersOf = memo((content: Content): KeyedTrigger[] => [
  ...Object.entries(content.tiles).flatMap(([tile, { whenLaid, whenEntered }]) => {
    const rule = (type: "laid" | "entered", effects: Trigger["effects"] | undefined): KeyedTrigger[] =>
      effects ? [{ key: `${type} ${tile}`, on: { type, tile }, repeats: true, effects }] : [];
    return [...rule("laid", whenLaid), ...rule("entered", whenEntered)];
  }),
  ...missionTriggersOf(content),
]);

/** The first room is not entered, as the survivors start there. */
export function watches(table: Table, cause: Cause, room: number): boolean {
  const { card } = tileOf(table, room);
  return cause.type === "entered" && room > 0 && (cause.tile ?? card) === card;
}

/** Whether it can never fire again. */
function isSpent(table: Table, { key, repeats, until, fromParty }: KeyedTrigger): boolean {
  return (
    (!repeats && key in table.fired) ||
    (until !== undefined && areSettled(table, [until])) ||
    (fromParty !== undefined && partyOf(table) < fromParty)
  );
}

/** The mission's triggers that may still fire. */
export function pendingTriggersOf(table: Table): Trigger[] {
  return missionTriggersOf(table.content).filter((each) => !isSpent(table, each));
}

/** Items come and go, so a trigger counts each under a key of its own. */
function nextTaken(table: Table, key: string, kind: string): Omit<Firing, "effects"> | undefined {
  return Object.values(table.items)
    .filter((item) => item.kind === kind && item.holder)
    .map(({ id, holder }) => ({ key: `${key} ${id}`, occasion: { survivor: holder } }))
    .find((each) => !(each.key in table.fired));
}

/** The occasion of a cause that follows so many others, if it has come. */
function occasionAfter(
  table: Table,
  cause: Exclude<Cause, { type: "taken" }>,
  past: number,
): Occasion | undefined {
  const among = (times: number) => (times >= past + 1 ? {} : undefined);
  switch (cause.type) {
    case "setUp":
      return among(1);
    case "round":
      return among((table.round - (cause.since ? (table.met[cause.since] ?? table.round) : 0)) / cause.round);
    case "dread":
      return among(table.dreadPeak / forParty(table, cause.level));
    case "killed":
      return among(table.slain[cause.monster] ?? 0);
    case "met":
      return among(Number(cause.objective in table.met));
    case "laid":
      return table.tiles.flatMap(({ card }, room) => ((cause.tile ?? card) === card ? { room } : []))[past];
    case "entered": {
      const room = table.entered.filter((each) => watches(table, cause, each))[past];
      return room === undefined
        ? undefined
        : { room, survivor: within(table, room, survivorsOf(table))[0]?.id };
    }
  }
}

/** For the first occasion that a trigger has not dealt with. One that comes too early is counted, and does nothing. */
export function dueFiring(table: Table, trigger: KeyedTrigger): Firing | undefined {
  if (isSpent(table, trigger)) return undefined;
  const { key, on, after, repeats } = trigger;
  const isEarly = after !== undefined && !areSettled(table, [after]);
  const effects = isEarly ? [] : trigger.effects;
  if (on.type === "taken") {
    const taken = nextTaken(table, key, on.item);
    return taken && { ...taken, ...(!isEarly && !repeats && { key }), effects };
  }
  const earlyKey = `${key} early`;
  const occasion = occasionAfter(table, on, (table.fired[key] ?? 0) + (table.fired[earlyKey] ?? 0));
  return occasion && { key: isEarly ? earlyKey : key, effects, occasion };
}
