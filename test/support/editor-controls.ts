import { fieldsOf, PACK_SPEC, type Spec } from "../../client/games/horror/editor/forms/spec.ts";
import type { Path } from "../../shared/util/paths.ts";

export interface Leaf {
  readonly path: Path;
  readonly spec: Spec;
  readonly value: unknown;
}

/** The editor writes these itself. */
export const HEAD = ["$schema", "format", "version", "base", "id", "credits"];

/** Every value in a pack that one control edits. */
export function leavesOf(value, spec: Spec = PACK_SPEC, path: Path = []): Leaf[] {
  if (value === null || typeof value !== "object" || ["tally", "scaled", "rates"].includes(spec.kind))
    return [{ path, spec, value }];
  if (spec.kind === "list")
    return value.flatMap((each, index) => leavesOf(each, spec.item, [...path, index]));
  if (spec.kind === "choice" && spec.other.kind === "scaled") return leavesOf(value, spec.other, path);
  return Object.entries(value)
    .filter(([key, each]) => each !== undefined && (path.length > 0 || !HEAD.includes(key)))
    .flatMap(([key, each]) => {
      if (spec.kind === "entries") return leavesOf(each, spec.entry, [...path, key]);
      const isType = spec.kind === "variants" && key === "type";
      return leavesOf(each, isType ? spec : fieldsOf(spec, value)[key], [...path, key]);
    });
}
