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
