import { expect } from "vitest";
import { applyAll } from "../../shared/engine/play.ts";
import { ForcedDice } from "./dice.ts";

/**
 * A match that a test plays by hand, through the same `decide` as the room. Each game adds
 * `decide(wish, dice, seat)`, which fills in what a test leaves unsaid.
 */
export class Scene {
  /** `tops` names the cards on top of each pack. */
  constructor(game, table, tops = {}) {
    this.game = game;
    this.table = table;
    this.tops = tops;
    this.staging = [];
  }

  /** Sets the stage with events that no rule has to agree to. */
  given(...events) {
    this.table = applyAll(this.game, this.table, events);
    this.staging.push(...events);
    return this;
  }

  /** Plays an intent that must be legal and must roll exactly these dice. Gives its events. */
  act(wish, faces = [], seat = undefined) {
    const dice = new ForcedDice(faces, this.tops);
    const decision = this.decide(wish, dice, seat);
    expect(decision.refusal).toBeUndefined();
    expect(dice.left, "dice that were not rolled").toEqual([]);
    this.table = decision.table;
    return decision.events;
  }

  refuses(wish, rule, code = "against-rules", seat = undefined) {
    expect(this.decide(wish, new ForcedDice(), seat).refusal).toMatchObject(rule ? { code, rule } : { code });
  }
}

export function ofType(events, type) {
  return events.filter((event) => event.type === type);
}
