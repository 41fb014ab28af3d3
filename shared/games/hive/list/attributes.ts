import { sum } from "../../../util/collections.ts";
import type { Ability } from "../content/cards.ts";
import { CARDS } from "../content/cards.ts";
import { Unreadable } from "./errors.ts";
import { abilityOf, keyOf } from "./vocabulary.ts";

/** One thing that a list says of a member, besides its name and role. */
export type Note =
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
const NOTE = new RegExp(`[ -]*(?:${FORMS.map(({ source }) => source).join("|")})`, "gy");

const timesOf = (mark: string) => (mark[0] === "!" ? mark.length + 1 : Number(/\d/.exec(mark)?.[0] ?? 2));

/** The notes that make up the whole of a text, or undefined if any of it is something else. */
export function notesIn(text: string): Note[] | undefined {
  const key = keyOf(text);
  const notes: Note[] = [];
  let read = 0;
  for (const match of key.matchAll(NOTE)) {
    const { hits = match.groups?.hitsAfter, times, twice, word } = match.groups ?? {};
    if (hits) notes.push({ hits: Number(hits) });
    if (times) notes.push({ times: timesOf(times) });
    const ability = abilityOf(word ?? "");
    if (word && !ability) return undefined;
    if (ability) notes.push({ ability, copies: twice ? 2 : 1 });
    read += match[0].length;
  }
  return read === key.length ? notes : undefined;
}

/** As `notesIn`, for a text that stands by itself, where a bare number is Hits. */
export function notesOf(text: string): Note[] | undefined {
  const key = keyOf(text);
  return /^\d+(?:\.0+)?$/.test(key) ? [{ hits: Number(key) }] : notesIn(text);
}

/** First letters that are run together: "CS", "A!C". Not "Sr" or "AL", which are words, nor "HP". */
export function initialsIn(text: string): Note[] | undefined {
  const isRun = /^(?!hp$|HP$|AL$)(?:(?:[A-Z]!?){2,3}|(?:[b-z]!?){2,3})\.?$/.test(text);
  return isRun ? notesIn(text.replace(/\w/g, " $&")) : undefined;
}

export const namesAbility = (notes: readonly Note[]): boolean => notes.some((note) => "ability" in note);

/** Whether a text is all notes, with an ability among them. */
export const isAbilities = (text: string): boolean => namesAbility(notesOf(text) ?? []);

/** Under a heading such as "Pick 1", the role's own ability is a second copy. */
export const headed = (heading: string, notes: Note[]): Note[] =>
  /pick|extra/i.test(heading) ? notes.map((note) => ({ ...note, isPick: true })) : notes;

/** A list names what a member has, so its role's own ability is no pick until it is doubled. */
export function picksOf(notes: readonly Note[], own: Ability): Ability[] {
  const mentions: { ability: Ability; copies: number; isPick?: boolean }[] = [];
  for (const note of notes) {
    if ("ability" in note) mentions.push({ ...note });
    if ("times" in note) {
      const last = mentions.at(-1);
      if (!last) throw new Unreadable('A doubling mark follows no ability. Write a double as "Attacker!".');
      last.copies += note.times - 1;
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
