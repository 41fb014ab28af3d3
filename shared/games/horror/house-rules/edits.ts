import type { Adjustable, NumberSpec } from "../../../engine/house-rules.ts";
import { isRecord, minBy } from "../../../util/collections.ts";
import { valueAt, withValueAt } from "../../../util/paths.ts";
import type { Content } from "../content/content.ts";
import type { CardPart } from "../content/references.ts";
import type { Specs } from "./labels.ts";

export type Offer = Adjustable<Content>;

/** A dotted path, or its keys. Undefined removes what is there. */
export function setAt(content: Content, path: string | readonly PropertyKey[], value: unknown): Content {
  return withValueAt(content, typeof path === "string" ? path.split(".") : path, value) as Content;
}

/** A number, or one for each size of party, as a house rule shows it. The host gives one number for every size. */
export function usualOf(value: unknown, { rules }: Content): Offer["usual"] | undefined {
  if (!isRecord(value)) return typeof value === "number" ? value : undefined;
  const numbers = Object.entries(value).flatMap(([party, each]) =>
    Number(party) <= rules.maxParty ? each : [],
  );
  return new Set(numbers).size === 1 ? Number(numbers[0]) : `${numbers.join(" / ")} by size of party`;
}

/** The house rule for the number at a dotted path, if the content has one there. */
export function numberAt(content: Content, path: string, spec: NumberSpec, key = path): Offer[] {
  const usual = usualOf(valueAt(content, path.split(".")), content);
  return usual === undefined ? [] : [{ ...spec, key, usual, apply: (old, value) => setAt(old, path, value) }];
}

/** The house rules for each of `specs` that one card has. */
export function numbersOfCard(content: Content, part: CardPart, id: string, specs: Specs): Offer[] {
  const name = valueAt(content, [part, id, "name"]);
  return Object.entries(specs).flatMap(([path, spec]) =>
    numberAt(content, `${part}.${id}.${path}`, { ...spec, label: `${name}, ${spec.label}` }),
  );
}

export function countOf<T>(values: readonly T[], wanted: T): number {
  return values.filter((each) => each === wanted).length;
}

/** The first of those that occur most often. */
export function commonest<T>(values: readonly T[]): T | undefined {
  return minBy(new Set(values), (each) => -countOf(values, each));
}
