import { getOwn, isRecord } from "./collections.ts";

/** What `mergePatch` takes for a value of that type. */
export type Patch<T> = T extends readonly unknown[]
  ? T
  : T extends object
    ? { [Key in keyof T]?: Patch<T[Key]> | null }
    : T;

/**
 * JSON Merge Patch (RFC 7396): objects merge, null removes a member, and anything else replaces. In a part that
 * `isPatch` itself, a null with nothing to remove is kept, for when that part is applied in its turn.
 */
export function mergePatch(
  target: unknown,
  patch: unknown,
  isPatch?: (path: readonly string[]) => boolean,
): unknown {
  const merge = (old: unknown, change: unknown, path: readonly string[]): unknown => {
    if (!isRecord(change)) return change === undefined ? old : change;
    const base = isRecord(old) ? old : {};
    const stays = (key: string) =>
      getOwn(change, key) !== null || ((getOwn(base, key) ?? null) === null && isPatch?.(path));
    const keys = Object.keys({ ...base, ...change }).filter(stays);
    return Object.fromEntries(
      keys.map((key) => [key, merge(getOwn(base, key), getOwn(change, key), [...path, key])]),
    );
  };
  return merge(target, patch, []);
}
