/**
 * Has to name every field, even an optional one. The games write their copies out, as a spread gives objects
 * of ever more shapes, which slows every rule that reads them.
 */
export type AllFields<T> = { [Field in keyof Required<T>]: T[Field] };

/** Remembers an answer for as long as its object lives. Sound because tables are never changed in place. */
export function memo<Key extends object, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const known = new WeakMap<Key, Value>();
  return (key) => {
    const remembered = known.get(key);
    if (remembered !== undefined || known.has(key)) return remembered as Value;
    const value = compute(key);
    known.set(key, value);
    return value;
  };
}
