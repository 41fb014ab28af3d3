import { getOwn, isRecord } from "./collections.ts";

/** What `mergePatch` takes for a value of that type. */
export type Patch<T> = T extends readonly unknown[]
  ? T
  : T extends object
    ? { [Key in keyof T]?: Patch<T[Key]> | null }
    : T;

/** JSON Merge Patch (RFC 7396): objects merge, null removes a member, and anything else replaces. */
export function mergePatch(target: unknown, patch: unknown): unknown {
  if (!isRecord(patch)) return patch === undefined ? target : patch;
  const base = isRecord(target) ? target : {};
  const keys = Object.keys({ ...base, ...patch }).filter((key) => getOwn(patch, key) !== null);
  return Object.fromEntries(keys.map((key) => [key, mergePatch(getOwn(base, key), getOwn(patch, key))]));
}
