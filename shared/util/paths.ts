import { without } from "./collections.ts";

export type Path = readonly PropertyKey[];

const isContainer = (value: unknown): value is object => typeof value === "object" && value !== null;

function memberOf(value: unknown, key: PropertyKey): unknown {
  return isContainer(value) && Object.hasOwn(value, key) ? Reflect.get(value, key) : undefined;
}

export function valueAt(root: unknown, path: Path): unknown {
  return path.reduce(memberOf, root);
}

/**
 * A copy that shares all it can with `root`, or `root` itself if nothing changes. Undefined removes a member or
 * an element, and whatever is missing on the way is made.
 */
export function withValueAt(root: unknown, [key, ...rest]: Path, value: unknown): unknown {
  if (key === undefined) return value;
  const old = memberOf(root, key);
  const member = withValueAt(old, rest, value);
  if (Object.is(member, old)) return root;
  if (Array.isArray(root) || (root === undefined && typeof key === "number")) {
    const list: unknown[] = root ?? [];
    return list.toSpliced(Number(key), 1, ...(member === undefined ? [] : [member]));
  }
  const record = isContainer(root) ? root : {};
  return member === undefined ? without({ ...record }, String(key)) : { ...record, [key]: member };
}
