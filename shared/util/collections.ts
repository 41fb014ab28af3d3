/** For a value that the rules guarantee: its absence is a bug, not a player's mistake. */
export function must<T>(value: T | undefined, what: string): T {
  if (value === undefined) throw new Error(`Missing ${what}`);
  return value;
}

/** Looks up an untrusted key. Inherited ones, such as "constructor", find nothing. */
export function getOwn<T>(record: Readonly<Record<string, T>>, key: string): T | undefined {
  return Object.hasOwn(record, key) ? record[key] : undefined;
}

export function without<T>(record: Readonly<Record<string, T>>, key: string): Record<string, T> {
  const { [key]: _, ...rest } = record;
  return rest;
}

export function keyedBy<T>(items: readonly T[], keyOf: (item: T) => string): Record<string, T> {
  return Object.fromEntries(items.map((item) => [keyOf(item), item]));
}

/** The first of the items with the lowest score. */
export function minBy<T>(items: Iterable<T>, score: (item: T) => number): T | undefined {
  let best: T | undefined;
  let lowest = Number.POSITIVE_INFINITY;
  for (const item of items) {
    const value = score(item);
    if (best === undefined || value < lowest) {
      best = item;
      lowest = value;
    }
  }
  return best;
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

export function times<T>(count: number, make: (index: number) => T): T[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

export function takeWhile<T>(items: readonly T[], holds: (item: T, index: number) => boolean): readonly T[] {
  const end = items.findIndex((item, index) => !holds(item, index));
  return end < 0 ? items : items.slice(0, end);
}

/** Splits items into consecutive groups. `startsGroup` is also given the first item of the group so far. */
export function splitBefore<T>(
  items: readonly T[],
  startsGroup: (item: T, lead: T) => boolean,
): [T, ...T[]][] {
  const groups: [T, ...T[]][] = [];
  for (const item of items) {
    const group = groups.at(-1);
    if (group && !startsGroup(item, group[0])) group.push(item);
    else groups.push([item]);
  }
  return groups;
}

/** Deep equality of JSON values. The order of keys does not count, and an undefined member is an absent one. */
export function isSameJson(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== "object" || typeof b !== "object" || !a || !b) return false;
  return Object.keys({ ...a, ...b }).every((key) => isSameJson(Reflect.get(a, key), Reflect.get(b, key)));
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function mapValues<T, U>(
  record: Readonly<Record<string, T>>,
  change: (value: T, key: string) => U,
): Record<string, U> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value, key)]));
}
