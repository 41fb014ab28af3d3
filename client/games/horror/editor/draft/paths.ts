import type { Path } from "../../../../../shared/util/paths.ts";

/** Whether `path` is `outer`, or leads through it. */
export function isWithin(path: Path, outer: Path): boolean {
  return outer.length <= path.length && outer.every((key, depth) => String(key) === String(path[depth]));
}

export function pathKey(path: Path): string {
  return path.join(".");
}

/** Spread on the element that shows the value at `path`, so that a fault or an undo can lead to it. */
export function anchor(path: Path): { readonly "data-path": string } {
  return { "data-path": pathKey(path) };
}
