import { memo } from "../../../../util/cache.ts";
import { must, times } from "../../../../util/collections.ts";
import type { Content } from "../../content/content.ts";
import type { Cause, Trigger } from "../../content/mission.ts";
import { eventDeck, topCard } from "../../state/decks.ts";
import { roomAt } from "../../state/layout.ts";
import { forParty, survivorsOf } from "../../state/models.ts";
import type { Table } from "../../state/table.ts";
import type { HorrorPlay } from "../../types.ts";
import { roomsOf, tileOf, within } from "../board/rooms.ts";
import { isFulfilled, isHeld, openObjectives, progressOf } from "../mission/objectives.ts";
import { isEventDue, updateMarks } from "./dread.ts";
import { type Occasion, runEffects } from "./effects.ts";

/** The rooms' own rules and then the mission's triggers, each with the key that its firings are counted under. */
const triggersOf = memo(({ tiles, mission }: Content): [key: string, Trigger][] => [
  ...Object.entries(tiles).flatMap(([tile, { whenLaid, whenEntered }]) =>
    (
      [
        ["laid", whenLaid],
        ["entered", whenEntered],
      ] as const
    ).flatMap(([type, effects]): [string, Trigger][] =>
      effects ? [[`${type} ${tile}`, { on: { type, tile }, repeats: true, effects }]] : [],
    ),
  ),
  ...mission.triggers.map((trigger, index): [string, Trigger] => [`mission ${index}`, trigger]),
]);

/** Every time that a cause has come about so far, in order. */
function occasionsOf(table: Table, cause: Cause): Occasion[] {
  const so = (often: number) => times(Math.max(0, Math.floor(often)), () => ({}));
  switch (cause.type) {
    case "setUp":
      return so(1);
    case "round":
      return so((table.round - (cause.since ? (table.met[cause.since] ?? table.round) : 0)) / cause.round);
    case "dread":
      return so(table.dreadPeak / forParty(table, cause.level));
    case "killed":
      return so(table.slain[cause.monster] ?? 0);
    case "met":
      return so(Number(cause.objective in table.met));
    case "laid":
      return table.tiles.flatMap(({ card }, room) => ((cause.tile ?? card) === card ? { room } : []));
    case "entered":
      return table.entered
        .filter((room) => watches(table, cause, room))
        .map((room) => ({ room, survivor: within(table, room, survivorsOf(table))[0]?.id }));
    case "taken":
      return Object.values(table.items).flatMap(({ kind, holder }) =>
        kind === cause.item && holder ? { survivor: holder } : [],
      );
  }
}

/** The first room is not entered, as the survivors start there. */
function watches(table: Table, cause: Cause, room: number): boolean {
  const { card } = tileOf(table, room);
  return cause.type === "entered" && room > 0 && (cause.tile ?? card) === card;
}

/** Notes each watched room that a survivor is in for the first time. That stops a walk. */
export function noteEntries(play: HorrorPlay): void {
  const triggers = triggersOf(play.table.content);
  if (triggers.length === 0) return;
  for (const survivor of survivorsOf(play.table)) {
    const room = roomAt(play.table, survivor);
    if (!play.table.entered.includes(room) && triggers.some(([, { on }]) => watches(play.table, on, room)))
      play.emit({ type: "roomEntered", model: survivor.id, room });
  }
}

/**
 * Rule 57: does the next thing that the mission or Dread has due, and says whether there was one. `fired` holds the
 * triggers of this action. None fires twice in it, so effects cannot set off an endless chain.
 */
export function runNextDue(play: HorrorPlay, fired: Set<string>, actor: string | undefined): boolean {
  return (
    meetObjective(play, actor) || fireTrigger(play, fired, actor) || turnEvent(play) || updateMarks(play)
  );
}

function meetObjective(play: HorrorPlay, survivor: string | undefined): boolean {
  const met = openObjectives(play.table).find(
    (each) => each.type !== "last" && isFulfilled(play.table, each),
  );
  if (!met) return false;
  play.emit({ type: "objectiveMet", objective: met.id });
  runEffects(play, met.reward ?? [], { survivor });
  return true;
}

function fireTrigger(play: HorrorPlay, fired: Set<string>, survivor: string | undefined): boolean {
  for (const [key, { on, repeats, effects }] of triggersOf(play.table.content)) {
    const firings = play.table.fired[key] ?? 0;
    const occasion =
      fired.has(key) || (firings > 0 && !repeats) ? undefined : occasionsOf(play.table, on)[firings];
    if (!occasion) continue;
    fired.add(key);
    play.emit({ type: "triggered", trigger: key });
    runEffects(play, effects, { survivor, ...occasion });
    return true;
  }
  return false;
}

/** Rule 50. */
function turnEvent(play: HorrorPlay): boolean {
  if (!isEventDue(play.table)) return false;
  const card = topCard(play.table, eventDeck(play.table), play.dice);
  play.emit({ type: "eventTurned", card });
  runEffects(play, must(play.table.content.events[card], `event ${card}`).effects, {});
  return true;
}

/** As a round ends: counts it towards the objectives that go by rounds, and meets those that are then done. */
export function countRound(play: HorrorPlay): void {
  for (const objective of openObjectives(play.table)) {
    const { id, reward = [] } = objective;
    const { done, needed } = progressOf(play.table, objective);
    const holds =
      objective.type === "hold" &&
      roomsOf(play.table, objective.tile).some((room) => isHeld(play.table, room));
    if (holds) play.emit({ type: "objectiveHeld", objective: id, rounds: done + 1 });
    if (done + 1 < needed || !(holds || objective.type === "last")) continue;
    play.emit({ type: "objectiveMet", objective: id });
    runEffects(play, reward, {});
  }
}
