import { apply } from "../../state/apply.ts";
import type { GameEvent } from "../../state/events.ts";
import { squareOf } from "../../state/geometry.ts";
import { itemsOf } from "../../state/inventory.ts";
import {
  isBystander,
  isDown,
  isMonster,
  modelOf,
  monsterProfile,
  profileOf,
  survivorsOf,
  touch,
} from "../../state/models.ts";
import { rosterOf, survivorOf, survivorsInside } from "../../state/party.ts";
import type { Model, Table } from "../../state/table.ts";
import type { HorrorPlay } from "../../types.ts";
import { winnerOf } from "../mission/ending.ts";
import { burstOf, splashedBy } from "./bursting.ts";

/** Rule 23: takes a model's Snap Fire marker away, if it has one. */
export function loseSnapFire(play: HorrorPlay, model: string): void {
  if (play.table.models[model]?.snapFire) play.emit({ type: "snapFireLost", model });
}

/** Rule 28: ends each hand-to-hand whose models no longer touch, or that `dying` is part of. */
export function partFoes(play: HorrorPlay, dying?: string): void {
  for (const survivor of survivorsOf(play.table)) {
    for (const foe of survivor.foes) {
      if (dying === survivor.id || dying === foe || !touch(play.table, survivor, modelOf(play.table, foe))) {
        play.emit({ type: "disengaged", model: survivor.id, foe });
      }
    }
  }
}

/** Rule 53: a survivor cannot be wounded again in the round in which it fell. */
export function isSpared({ round }: Table, { fellIn }: Model): boolean {
  return fellIn === round;
}

/** Rule 53: whether a survivor's last wound puts it down, and does not kill it. */
function wouldGoDown(table: Table, survivor: Model): boolean {
  const canFall = !isDown(survivor) && profileOf(table, survivor).ap > 0;
  return table.content.rules.down !== undefined && canFall && !survivorOf(table, survivor.id).wasLifted;
}

/** `weapon` is the kind of item that deals the wounds, if one does. */
export function wound(play: HorrorPlay, id: string, wounds: number, by: string, weapon?: string): void {
  const { table } = play;
  const model = modelOf(table, id);
  if (isSpared(table, model)) return;
  const left = profileOf(table, model).wounds - model.wounds;
  if (left > 0) play.emit({ type: "wounded", model: id, wounds: Math.min(wounds, left) });
  if (wounds < left) return;

  const stalks = isMonster(model) && monsterProfile(table, model.kind).stalks;
  if (stalks && !stalks.killedBy.some((kind) => kind === weapon)) {
    partFoes(play, id);
    const lurker = {
      kind: model.kind,
      ...squareOf(model),
      round: table.round + stalks.risesAfter,
      hasFallen: true,
    };
    play.emit({ type: "stalkerFell", model: id, killer: by, lurker });
  } else if (!isMonster(model) && wouldGoDown(table, model)) {
    play.emit({ type: "wentDown", model: id });
    loseSnapFire(play, id);
  } else {
    kill(play, model, by);
    if (burstOf(table, model) > 0) burst(play, model, by);
  }
}

/** Rule 57. Its killer is credited with the monsters that it takes with it. */
function burst(play: HorrorPlay, monster: Model, killer: string): void {
  play.emit({ type: "burst", model: monster.id, at: squareOf(monster) });
  const wounds = burstOf(play.table, monster);
  for (const model of splashedBy(play.table, monster)) {
    // One that burst in its turn may have killed this one already.
    if (play.table.models[model.id]) wound(play, model.id, wounds, isMonster(model) ? killer : monster.id);
  }
}

export function kill(play: HorrorPlay, model: Model, killer?: string): void {
  releaseModel(play, model);
  play.emit({ type: "died", model: model.id, killer });
  if (!isMonster(model) && !isBystander(play.table, model.id)) promiseReplacement(play, model.id);
}

/** A model is about to be lost: its fights end, and all that it had lies on its square (rule 33). */
export function releaseModel(play: HorrorPlay, model: Model): void {
  partFoes(play, model.id);
  for (const item of itemsOf(play.table, model.id)) {
    play.emit({ type: "dropped", model: model.id, item: item.id, at: squareOf(model) });
  }
}

/** The survivors of the pack who are not in the match. */
export function unplayed(table: Table): string[] {
  return Object.keys(rosterOf(table.content)).filter((id) => table.survivors.every((each) => each.id !== id));
}

/** Rule 53: for a player whose last survivor has died, while the pack has one to give and the match goes on. */
function promiseReplacement(play: HorrorPlay, dead: string): void {
  const { table } = play;
  const { replacements } = table.content.rules;
  const { seat } = survivorOf(table, dead);
  const hasAnother = survivorsInside(table).some(
    (each) => each.seat === seat && !isBystander(table, each.id),
  );
  if (!replacements || hasAnother || unplayed(table).length <= table.replacements.length) return;
  const promise: GameEvent = { type: "replacementDue", seat, round: table.round + replacements.after };
  if (!winnerOf(apply(table, promise))) play.emit(promise);
}
