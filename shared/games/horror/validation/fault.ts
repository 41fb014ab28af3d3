import { Refused, refuse } from "../../../engine/refusal.ts";

export type Path = readonly PropertyKey[];

/** What is wrong with a pack, and where. */
export interface Fault {
  readonly path: Path;
  readonly message: string;
}

export type Faults = Iterable<Fault>;

export function fault(message: string, ...path: Path): Fault {
  return { path, message };
}

/** The faults of a part, with their places counted from what holds it. */
export function* inside(path: Path, faults: Faults): Faults {
  for (const each of faults) yield fault(each.message, ...path, ...each.path);
}

/** The place of the first key that an earlier one equals, or -1. */
export function firstRepeat(keys: readonly string[]): number {
  return keys.findIndex((key, index) => keys.indexOf(key) < index);
}

export function refusalOf({ path, message }: Fault): Refused {
  return new Refused(refuse("malformed", path.length > 0 ? `${message}, at "${path.join(".")}"` : message));
}
