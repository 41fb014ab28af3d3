import { unknownName } from "../shared/engine/refusal.ts";

/** Finds a game or a queue by its id, or refuses with the ids that there are. */
export function requireById<T extends { readonly id: string }>(
  what: string,
  known: readonly T[],
  id: string,
): T {
  const ids = known.map((each) => each.id);
  const found = known[ids.indexOf(id)];
  if (found) return found;
  throw unknownName(what, id, ids);
}
