import { memo } from "../../../../util/cache.ts";
import type { Content } from "../../content/content.ts";
import type { Cause, Trigger } from "../../content/mission.ts";
import { forParty, survivorsOf } from "../../state/models.ts";
import type { Table } from "../../state/table.ts";
import { tileOf, within } from "../board/rooms.ts";

/** Where effects were set off, and by whom. What is left out goes by the first survivor that stands. */
export interface Occasion {
  readonly room?: number;
  readonly survivor?: string;
}

/** With the key that its firings are counted under. */
interface KeyedTrigger extends Trigger {
  readonly key: string;
}

interface Firing {
  readonly key: string;
  readonly occasion: Occasion;
}

export function missionTriggersOf({ mission }: Content): KeyedTrigger[] {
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
export function isSpent({ fired }: Table, { key, repeats }: KeyedTrigger): boolean {
  return !repeats && key in fired;
}

/** The first time that a trigger's cause has come about and that it has not fired for. */
export function dueFiring(table: Table, trigger: KeyedTrigger): Firing | undefined {
  if (isSpent(table, trigger)) return undefined;
  const { key, on, repeats } = trigger;
  const firings = table.fired[key] ?? 0;
  const counted = (times: number) => (Math.floor(times) > firings ? { key, occasion: {} } : undefined);
  const inNextOf = (rooms: readonly number[], withSurvivor: boolean) => {
    const room = rooms[firings];
    if (room === undefined) return undefined;
    const [inside] = withSurvivor ? within(table, room, survivorsOf(table)) : [];
    return { key, occasion: { room, ...(inside && { survivor: inside.id }) } };
  };
  switch (on.type) {
    case "setUp":
      return counted(1);
    case "round":
      return counted((table.round - (on.since ? (table.met[on.since] ?? table.round) : 0)) / on.round);
    case "dread":
      return counted(table.dreadPeak / forParty(table, on.level));
    case "killed":
      return counted(table.slain[on.monster] ?? 0);
    case "met":
      return counted(Number(on.objective in table.met));
    case "laid":
      return inNextOf(
        table.tiles.flatMap(({ card }, room) => ((on.tile ?? card) === card ? room : [])),
        false,
      );
    case "entered":
      return inNextOf(
        table.entered.filter((room) => watches(table, on, room)),
        true,
      );
    case "taken":
      // Items come and go, so each has a count of its own.
      return Object.values(table.items)
        .filter(({ kind, holder }) => kind === on.item && holder)
        .map(({ id, holder }) => ({ key: repeats ? `${key} ${id}` : key, occasion: { survivor: holder } }))
        .find((firing) => !(firing.key in table.fired));
  }
}
