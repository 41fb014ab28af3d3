import type { GameTypes } from "../engine/game.ts";
import { must } from "../util/collections.ts";
import type { Action } from "./match.ts";

type GameEvent = GameTypes["event"];

/** What events that differ only in their values have in common. */
type Shape = readonly [type: string, ...fields: string[]];
type Row = readonly [shape: number, ...values: unknown[]];

/** An action as a room sends it. Names would be over half of its bytes, so they are sent once. */
export interface Shorthand extends Omit<Action, "events"> {
  readonly events: readonly Row[];
  /** By number, those that the writer has not used before. Each replaces any other of its number. */
  readonly shapes?: Readonly<Record<number, Shape>>;
}

/** A reader must be given all that it writes, so a new reader calls for a new writer. */
export class ShorthandWriter {
  readonly #numbers = new Map<string, number>();

  write(action: Action): Shorthand {
    let shapes: Shorthand["shapes"];
    const events = action.events.map(({ type, ...fields }): Row => {
      const shape: Shape = [type, ...Object.keys(fields)];
      const key = shape.join();
      let number = this.#numbers.get(key);
      if (number === undefined) {
        number = this.#numbers.size;
        this.#numbers.set(key, number);
        shapes = { ...shapes, [number]: shape };
      }
      return [number, ...Object.values(fields)];
    });
    return shapes ? { ...action, events, shapes } : { ...action, events };
  }
}

export class ShorthandReader {
  readonly #shapes: Record<number, Shape> = {};

  read({ shapes, ...action }: Shorthand): Action {
    Object.assign(this.#shapes, shapes);
    return { ...action, events: action.events.map((row) => this.#eventOf(row)) };
  }

  #eventOf([number, ...values]: Row): GameEvent {
    const [type, ...fields] = must(this.#shapes[number], `shape ${number}`);
    return { type, ...Object.fromEntries(fields.map((field, place) => [field, values[place]])) };
  }
}
