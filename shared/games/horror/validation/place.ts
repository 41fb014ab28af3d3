import { getOwn } from "../../../util/collections.ts";
import type { Path } from "../../../util/paths.ts";
import { valueAt } from "../../../util/paths.ts";
import { capitalised, excerpt } from "../../../util/text.ts";
import { MAX_ENTRIES } from "../content/limits.ts";
import { type Fault, titleOf } from "./fault.ts";

/** The fields whose names do not read as words. */
const FIELDS: Readonly<Record<string, string>> = {
  ap: "AP",
  apAlone: "AP alone",
  gainsAp: "Gains AP",
  liftedAp: "AP when lifted",
  woundsPerLostAp: "Wounds per lost AP",
  pack: "Tiles to draw",
  card: "Tile",
  on: "When",
  isLair: "Lair",
  isUnique: "Unique",
  isOptional: "Optional",
  isHidden: "Hidden",
  areRivals: "Rivals",
};

/** What one entry of a list is called. */
const ENTRIES: Readonly<Record<string, string>> = {
  objectives: "Objective",
  triggers: "Trigger",
  effects: "Effect",
  reward: "Effect",
  whenDone: "Effect",
  whenLaid: "Effect",
  whenEntered: "Effect",
  choices: "Choice",
  layout: "Tile",
  tiles: "Tile",
  landmarks: "Landmark",
  plan: "Row",
  briefing: "Line",
  monsters: "Monster",
  reinforcements: "Stage",
  arrivals: "Arrival",
  encounters: "Roll of",
  counts: "Roll of",
  decals: "Decal",
};

function fieldWords(field: string): string {
  if (/^[2-6]$/.test(field)) return `Party of ${field}`;
  const words = excerpt(field).replace(/(?<=[a-z])[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
  return getOwn(FIELDS, field) ?? capitalised(words);
}

/** Whether a list's name says no more than the entry that follows it, as "Objectives" before "Objective 1". */
function isImplied(path: Path, depth: number): boolean {
  const field = String(path[depth]);
  const isPlural = field === `${getOwn(ENTRIES, field)?.toLowerCase()}s`;
  return depth > 1 && isPlural && typeof path[depth + 1] === "number";
}

/** A path in words, such as "Monsters > Hound > Wounds". */
export function placeOf(draft: unknown, path: Path): string {
  const [part = ""] = path;
  const words = path.map((key, depth) => {
    if (depth === 1 && part === "decks") return fieldWords(String(key));
    if (depth === 1 && Object.hasOwn(MAX_ENTRIES, part))
      return titleOf(valueAt(draft, [part, key]), String(key));
    if (typeof key !== "number") return fieldWords(String(key));
    return `${getOwn(ENTRIES, String(path[depth - 1])) ?? "Entry"} ${key + 1}`;
  });
  return words.filter((_, depth) => !isImplied(path, depth)).join(" > ") || "The pack";
}

/** A fault on one line, with its place both in words and as a path in the JSON. */
export function describeFault(draft: unknown, { path, message }: Fault): string {
  if (path.length === 0) return message;
  return `${placeOf(draft, path)} (at "${path.map((key) => excerpt(String(key))).join(".")}"): ${message}`;
}
