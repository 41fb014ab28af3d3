import { ANY_DICE } from "../../../engine/dice.ts";
import { record } from "../../../engine/play.ts";
import { forbid, type Refusal } from "../../../engine/refusal.ts";
import { apply } from "../state/apply.ts";
import { isMonsterId } from "../state/ids.ts";
import { isHordeIntent, type Preview, type WalkIntent } from "../state/intents.ts";
import type { Table } from "../state/table.ts";
import type { Horror, HorrorPlay } from "../types.ts";
import { makeMove } from "./horde/horde.ts";
import { checkHordeIntent } from "./horde/horde-seat.ts";
import { checkTakeOver, hordePlayer } from "./mission/seats.ts";
import { checkPreview, type Part, previewOf } from "./previews.ts";
import { checkSeatIntent, resolveSeatIntent } from "./resigning.ts";
import { advance } from "./rounds.ts";
import { type Action, checkAction, isAction, performAction } from "./survivor-actions.ts";
import { partsOf, stopsWalk } from "./survivors/walking.ts";
import { checkResume } from "./turns.ts";
import { exposeShapes } from "./world/shapes.ts";

type AnyIntent = Horror["intent"];

export function check(table: Table, seat: number, intent: AnyIntent): Refusal | undefined {
  const refusal = checkRules(table, seat, intent);
  if (refusal || !isPreviewed(intent)) return refusal;
  return checkPreview(table, intent.preview, previewFor(table, seat, intent));
}

function checkRules(table: Table, seat: number, intent: AnyIntent): Refusal | undefined {
  switch (intent.type) {
    case "resign":
    case "handOver":
      return checkSeatIntent(table, seat, intent);
    case "takeOver":
      return checkTakeOver(table, seat, intent.model);
    case "resume":
      return checkResume(table, seat, intent.model);
    case "walk":
      return rehearseWalk(table, seat, intent).refusal;
    default:
      return isHordeIntent(intent) ? checkHordeIntent(table, seat, intent) : checkAction(table, seat, intent);
  }
}

function isBySurvivor(intent: AnyIntent): intent is Action | WalkIntent {
  return (intent.type === "walk" || isAction(intent)) && !isMonsterId(intent.model);
}

/** Rule 46: only a survivor's action or walk is held to a preview. One on a monster's walk counts for nothing. */
export function isPreviewed(intent: AnyIntent): intent is (Action | WalkIntent) & { preview: Preview } {
  return isBySurvivor(intent) && intent.preview !== undefined;
}

function isPart(part: Rehearsal["parts"][number]): part is Part {
  return isAction(part.action);
}

/** Rule 46: the preview of a survivor's allowed action or walk. */
function previewFor(table: Table, seat: number, intent: Action | WalkIntent): Preview {
  if (intent.type !== "walk") return previewOf([{ table, action: intent }]);
  return previewOf(rehearseWalk(table, seat, intent).parts.filter(isPart));
}

/** An allowed intent with its preview, so that it is judged afresh. Any other is given back as it is. */
export function withPreview<T extends AnyIntent>(table: Table, seat: number, intent: T): T {
  if (!isBySurvivor(intent) || intent.preview || checkRules(table, seat, intent)) return intent;
  return { ...intent, preview: previewFor(table, seat, intent) };
}

interface Rehearsal {
  /** Each with the table that those before it leave. */
  readonly parts: readonly { readonly table: Table; readonly action: AnyIntent }[];
  readonly refusal?: Refusal;
}

/** Checks a run of intents. Gives those that will be played: all, or those up to the first whose events `stop` it. */
function rehearse(start: Table, seat: number, intents: readonly AnyIntent[], stop = stopsWalk): Rehearsal {
  const parts: Rehearsal["parts"][number][] = [];
  let table = start;
  for (const action of intents) {
    const refusal = checkRules(table, seat, action);
    if (refusal) return { parts, refusal };
    if (parts.push({ table, action }) === intents.length) break;
    const outcome = record<Horror>({ apply }, table, ANY_DICE, (play) => perform(play, seat, action));
    if (outcome.events.some(stop)) break;
    table = outcome.table;
  }
  return { parts };
}

/** A rehearsal, with the events of its last part and the table that those leave. */
export function foresee(start: Table, seat: number, intents: readonly AnyIntent[]) {
  const { parts } = rehearse(start, seat, intents);
  const last = parts.at(-1);
  const outcome = record<Horror>({ apply }, last?.table ?? start, ANY_DICE, (play) => {
    if (last) perform(play, seat, last.action);
  });
  return { parts, ...outcome };
}

function rehearseWalk(table: Table, seat: number, walk: WalkIntent): Rehearsal {
  const parts = partsOf(walk);
  return isMonsterId(walk.model) && parts.some(({ type }) => type !== "command")
    ? { parts: [], refusal: forbid(34, "In a walk, a monster can only step and attack") }
    : rehearse(table, seat, parts);
}

export function resolve(play: HorrorPlay, seat: number, intent: AnyIntent): void {
  perform(play, seat, intent);
  const actor = isBySurvivor(intent) ? intent.model : undefined;
  advance(play, intent.type === "playRest" || hordePlayer(play.table) === undefined, { survivor: actor });
}

function perform(play: HorrorPlay, seat: number, intent: AnyIntent): void {
  switch (intent.type) {
    case "resign":
    case "handOver":
      resolveSeatIntent(play, seat, intent);
      break;
    case "takeOver":
      play.emit({ type: "takenOver", model: intent.model, seat });
      break;
    case "resume":
      play.emit({ type: "readinessChanged", model: intent.model, isDone: false });
      break;
    case "playRest":
      break;
    case "walk":
      for (const { action } of rehearseWalk(play.table, seat, intent).parts) perform(play, seat, action);
      break;
    default:
      if (isHordeIntent(intent)) {
        makeMove(play, intent);
        exposeShapes(play);
      } else performAction(play, intent);
  }
}
