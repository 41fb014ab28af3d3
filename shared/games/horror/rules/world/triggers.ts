import { must } from "../../../../util/collections.ts";
import type { Objective } from "../../content/mission.ts";
import { eventDeck, topCard } from "../../state/decks.ts";
import { roomAt } from "../../state/layout.ts";
import { profileOf, survivorsOf } from "../../state/models.ts";
import type { HorrorPlay } from "../../types.ts";
import { roomsOf } from "../board/rooms.ts";
import { dueFiring, type Occasion, triggersOf, watches } from "../mission/causes.ts";
import { winnerOf } from "../mission/ending.ts";
import { countsRounds, isHeld, newlyMet, openObjectives, progressOf } from "../mission/objectives.ts";
import { isEventDue, updateMarks } from "./dread.ts";
import { runEffects } from "./effects.ts";
import { isOverworked, pay } from "./workload.ts";

/** Notes each watched room that a survivor has come into for the first time. That stops a walk. */
export function noteEntries(play: HorrorPlay): void {
  const triggers = triggersOf(play.table.content);
  if (triggers.length === 0) return;
  for (const survivor of survivorsOf(play.table)) {
    const { table } = play;
    const room = roomAt(table, survivor);
    const isNew = !table.entered.includes(room) && profileOf(table, survivor).ap > 0;
    if (isNew && triggers.some(({ on }) => watches(table, on, room)))
      play.emit({ type: "roomEntered", model: survivor.id, room });
  }
}

/** Rule 57: does the next thing that the mission or Dread has due, and says whether there was one. */
export function runNextDue(play: HorrorPlay, occasion: Occasion): boolean {
  if (runMission(play, occasion)) return true;
  return !isOverworked(play) && (turnEvent(play) || (updateMarks(play) && pay(play, "mark")));
}

function runMission(play: HorrorPlay, occasion: Occasion): boolean {
  return meetNext(play, occasion.survivor) || fireNext(play, occasion);
}

/** A win waits for the mission's triggers, as one of them may bring in a further objective. */
export function runBeforeWin(play: HorrorPlay, occasion: Occasion = {}): boolean {
  return winnerOf(play.table) === "survivors" && !play.table.arrivals && runMission(play, occasion);
}

function meet(play: HorrorPlay, { id, reward = [] }: Objective, survivor?: string): void {
  play.emit({ type: "objectiveMet", objective: id });
  runEffects(play, reward, { survivor });
}

function meetNext(play: HorrorPlay, survivor?: string): boolean {
  const objective = newlyMet(play.table);
  if (objective) meet(play, objective, survivor);
  return objective !== undefined;
}

function fireNext(play: HorrorPlay, occasion: Occasion): boolean {
  if (isOverworked(play)) return false;
  for (const trigger of triggersOf(play.table.content)) {
    const firing = dueFiring(play.table, trigger);
    if (!firing) continue;
    pay(play, "firing");
    play.emit({ type: "triggered", trigger: firing.key });
    runEffects(play, firing.effects, { ...occasion, ...firing.occasion });
    return true;
  }
  return false;
}

/** Rule 50. */
function turnEvent(play: HorrorPlay): boolean {
  if (!isEventDue(play.table)) return false;
  const card = topCard(play.table, eventDeck(play.table), play.dice);
  pay(play, "firing");
  play.emit({ type: "eventTurned", card });
  runEffects(play, must(play.table.content.events[card], `event ${card}`).effects, {});
  return true;
}

/**
 * As a round ends, and before time can run out: counts it towards the objectives that go by rounds, and meets those
 * that this or the Horde's turn has fulfilled.
 */
export function countRound(play: HorrorPlay): void {
  for (const objective of openObjectives(play.table)) {
    const { table } = play;
    const counts =
      objective.type === "hold"
        ? roomsOf(table, objective.tile).some((room) => isHeld(table, room))
        : objective.type === "last";
    if (!counts) continue;
    const { done, needed } = progressOf(table, objective);
    if (countsRounds(objective))
      play.emit({ type: "objectiveHeld", objective: objective.id, rounds: done + 1 });
    else if (done + 1 >= needed) meet(play, objective);
  }
  while (meetNext(play) || runBeforeWin(play));
}
