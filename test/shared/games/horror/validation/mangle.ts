import { times } from "../../../../../shared/util/collections.ts";
import { pick } from "../../../../support/dice.ts";

const ODDITIES = [
  ...[null, true, false, 0, -1, 0.5, 7, 201, 1e9, -1e300],
  ...[
    "",
    " ",
    "nothing",
    "constructor",
    "__proto__",
    "all",
    "a\u202eb",
    "\u001b[2J",
    "\ud800",
    "😀".repeat(11),
  ],
  ...[
    "x".repeat(5000),
    [],
    [[]],
    [null],
    {},
    { length: {} },
    { type: "oneOf" },
    { tile: 1 },
    times(300, () => "zombie"),
  ],
];
const KEYS = [
  "extra",
  "",
  "a.b",
  "toString",
  "__proto__",
  "length",
  "tile",
  "protect",
  "base",
  "2",
  "\u202e",
];

function placesIn(value, path = []) {
  if (typeof value !== "object" || value === null) return [];
  return Object.keys(value).flatMap((key) => [
    { holder: value, key, path: [...path, key] },
    ...placesIn(value[key], [...path, key]),
  ]);
}

const copyOf = (value) => JSON.parse(JSON.stringify(value));

function set(holder, key, value) {
  Object.defineProperty(holder, key, {
    value: copyOf(value),
    enumerable: true,
    writable: true,
    configurable: true,
  });
}

/** A copy of a JSON document with so many random changes, and the paths of those. */
export function mangled(document, changes, random) {
  const copy = copyOf(document);
  const places = placesIn(copy);
  const paths = times(changes, () => {
    const { holder, key, path } = pick(places, random);
    const [old, isList] = [holder[key], Array.isArray(holder)];
    if (old === undefined) return path;
    const valueFrom = (others) =>
      pick(
        others.map((place) => place.holder[place.key] ?? null),
        random,
      );
    const ways = [
      () => set(holder, key, pick(ODDITIES, random)),
      () => set(holder, key, valueFrom(places)),
      // A value of the same field from elsewhere is well formed, so it gets past the schema.
      () =>
        set(holder, key, valueFrom(places.filter((place) => place.key === key && place.path[0] === path[0]))),
      () => (isList ? holder.splice(Number(key), 1) : delete holder[key]),
      () => (isList ? holder.push(copyOf(old)) : set(holder, pick(KEYS, random), old)),
    ];
    pick(ways, random)();
    return path;
  });
  return { document: copy, paths };
}
