/** A turn that a clock can time. Several seats may share it. */
export interface Turn {
  /** The seats that it still waits for: at least one. */
  readonly seats: readonly number[];
  /** Differs from one turn to the next, even when the seats do not. */
  readonly key: string;
  /** One of `seats` that holds up the others until it acts. Its bot acts at once, and other bots wait. */
  readonly blocker?: number;
  /** The turn that goes on after this one. Its clocks stand still meanwhile. */
  readonly interrupts?: Turn;
}

/** The turn with that key, if it is `current` or is interrupted by it. */
export function openTurn(current: Turn | undefined, key: string): Turn | undefined {
  return [current, current?.interrupts].find((turn) => turn?.key === key);
}

/** The seats that had something to do in the turn `before`, and have no more to do in it. */
export function seatsFinished(before: Turn | undefined, after: Turn | undefined): number[] {
  return before?.seats.filter((seat) => !openTurn(after, before.key)?.seats.includes(seat)) ?? [];
}
