import { getOwn, isRecord } from "./collections.ts";

/** What `mergePatch` takes for a value of that type. */
export type Patch<T> = T extends readonly unknown[]
  ? T
  : T extends object
    ? { [Key in keyof T]?: Patch<T[Key]> | null }
    : T;

/**
 * JSON Merge Patch (RFC 7396): objects merge, null removes a member, and anything else replaces. With
 * `keepsSpareNulls`, a null that has nothing to remove stays, for a result that holds patches of its own.
 */
export function mergePatch(target: unknown, patch: unknown, keepsSpareNulls = false): unknown {
  if (!isRecord(patch)) return patch === undefined ? target : patch;
  const base = isRecord(target) ? target : {};
  const isSpare = (key: string) => keepsSpareNulls && (getOwn(base, key) ?? null) === null;
  const keys = Object.keys({ ...base, ...patch }).filter(
    (key) => getOwn(patch, key) !== null || isSpare(key),
  );
  return Object.fromEntries(
    keys.map((key) => [key, mergePatch(getOwn(base, key), getOwn(patch, key), keepsSpareNulls)]),
  );
}
