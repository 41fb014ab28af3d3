import { sum } from "../../../util/collections.ts";
import { type Ability, CARDS } from "../content/cards.ts";
import { ParseError } from "./errors.ts";
import { abilityOf, keyOf } from "./vocabulary.ts";

/** One thing that a list says of a member, besides its name and role. */
export type Attribute =
  | { readonly ability: Ability; readonly copies: number; readonly isPick?: boolean }
  /** Multiplies the ability before it, as in "Attacker (x2)". */
  | { readonly times: number }
  | { readonly hits: number };

const FORMS = [
  /(?:\d+\/)?(?<hits>\d+) ?(?:hits?|hp|h|wounds?)\b/,
  /(?:(?:hits|hp) ?(?:\d+\/)?|\d+\/)(?<hitsAfter>\d+)/,
  /(?<times>!+|[x×*] ?[1-9]\b|(?:[1-9] ?[x×]|doubled?|twice)$)/,
  /(?:and|with|plus|has|none|nothing|n\/a|no (?:picks|abilities|extras))\b/,
  /(?<twice>doubled?[ -]|dbl |2 ?[x×] ?)?(?<word>[a-z]+?)(?=x[1-9]|[^a-z\d]|$)/,
];
const ATTRIBUTE = new RegExp(`[ -]*(?:${FORMS.map(({ source }) => source).join("|")})`, "gy");

const timesOf = (mark: string) => (mark[0] === "!" ? mark.length + 1 : Number(/\d/.exec(mark)?.[0] ?? 2));

/** Tokenises a whole text into attributes. Undefined if any of it is something else. */
export function attributesIn(text: string): Attribute[] | undefined {
  const key = keyOf(text);
  const attributes: Attribute[] = [];
  let read = 0;
  for (const match of key.matchAll(ATTRIBUTE)) {
    const { hits = match.groups?.hitsAfter, times, twice, word } = match.groups ?? {};
    if (hits) attributes.push({ hits: Number(hits) });
    if (times) attributes.push({ times: timesOf(times) });
    const ability = abilityOf(word ?? "");
    if (word && !ability) return undefined;
    if (ability) attributes.push({ ability, copies: twice ? 2 : 1 });
    read += match[0].length;
  }
  return read === key.length ? attributes : undefined;
}

/** As `attributesIn`, for a field by itself, where a bare number is Hits. */
export function attributesOf(text: string): Attribute[] | undefined {
  const key = keyOf(text);
  return /^\d+(?:\.0+)?$/.test(key) ? [{ hits: Number(key) }] : attributesIn(text);
}

/** First letters that are run together: "CS", "A!C". Not "Sr" or "AL", which are words, nor "HP". */
export function initialsIn(text: string): Attribute[] | undefined {
  const isRun = /^(?!hp$|HP$|AL$)(?:(?:[A-Z]!?){2,3}|(?:[b-z]!?){2,3})\.?$/.test(text);
  return isRun ? attributesIn(text.replace(/\w/g, " $&")) : undefined;
}

export const namesAbility = (attributes: readonly Attribute[]): boolean =>
  attributes.some((attribute) => "ability" in attribute);

/** Whether a text is only attributes, with an ability among them. */
export const isAbilities = (text: string): boolean => namesAbility(attributesOf(text) ?? []);

/** Under a heading such as "Pick 1", the role's own ability is a second copy. */
export const underHeading = (heading: string, attributes: Attribute[]): Attribute[] =>
  /pick|extra/i.test(heading) ? attributes.map((attribute) => ({ ...attribute, isPick: true })) : attributes;

/** A list names what a member has, so its role's own ability is no pick until it is doubled. */
export function picksOf(attributes: readonly Attribute[], own: Ability): Ability[] {
  const mentions: { ability: Ability; copies: number; isPick?: boolean }[] = [];
  for (const attribute of attributes) {
    if ("ability" in attribute) mentions.push({ ...attribute });
    if ("times" in attribute) {
      const last = mentions.at(-1);
      if (!last) throw new ParseError('A doubling mark follows no ability. Write a double as "Attacker!".');
      last.copies += attribute.times - 1;
    }
  }
  const picks = [...new Set(mentions.map(({ ability }) => ability))].flatMap((ability) => {
    const counts = mentions.filter((mention) => mention.ability === ability).map(({ copies }) => copies);
    // A double brings its simple form with it, so "A, A!" is two copies and not three.
    const repeated = counts.includes(1) && counts.some((copies) => copies > 1) ? 1 : 0;
    return Array<Ability>(sum(counts) - repeated - (ability === own ? 1 : 0)).fill(ability);
  });
  const isPicked = mentions.some(({ ability, isPick }) => ability === own && isPick);
  return isPicked && !picks.includes(own) && picks.length < CARDS.maxPicks ? [own, ...picks] : picks;
}
