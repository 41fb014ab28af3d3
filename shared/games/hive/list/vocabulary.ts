import { distance } from "fastest-levenshtein";
import { minBy } from "../../../util/collections.ts";
import { ABILITIES, type Ability, CARDS, ROLES, type Role } from "../content/cards.ts";

/** A word as it is looked up: lower case, ordinary width, single spaces, no full stop. */
export const keyOf = (text: string): string =>
  text.normalize("NFKC").toLowerCase().replace(/\s+/g, " ").trim().replace(/\.$/, "");

export const wordsOf = (text: string): string[] => text.match(/\p{L}+/gu) ?? [];

function lookUp<T extends string>(words: Record<T, string>): (key: string) => T | undefined {
  const meanings = new Map<string, T>();
  for (const meaning in words) for (const key of words[meaning].split(", ")) meanings.set(key, meaning);
  return (key) => meanings.get(key);
}

const role = lookUp<Role>({
  leader: "leader, lead, ldr, gang leader, team leader, squad leader",
  heavy: "heavy, hvy",
  ganger: "ganger, gang, gang member",
  wyrd: "wyrd",
  // The forum game itself has "Spryer".
  spyrer: "spyrer, spyre, spyre hunter, spyrer hunter, spyrehunter, spryer",
});

/** Two of a role may be numbered: "Ganger 2". */
export function roleOf(text: string): Role | undefined {
  const key = keyOf(text).replace(/ ?#?[1-3]$/, "");
  return role(key.replace("-", " "));
}

/** The role of all the members under a heading. */
export const groupOf = lookUp({
  ganger: "gangers",
  spyrer: "spyrers, spyre hunters, spyre hunt team, spyre team",
});

export const abilityOf = (key: string): Ability | undefined =>
  ABILITIES.find((ability) => key === ability || key === CARDS.abilities[ability].short.toLowerCase());

const label = lookUp({
  title: "gang name, my gang, team, team name, title",
  name: "name, names, member, members, member name, character, character name, model, unit, who",
  role: "role, roles, type, class, rank, position",
  abilities:
    "ability, abilities, skill, skills, pick, picks, power, powers, special, specials, special ability, " +
    "special abilities, role ability, extra ability, extra abilities, first ability, second ability, third ability",
  hits: "hits, hit, hp, health, wounds, hit points",
  aside: "note, notes, comment, comments, remarks, description, roster, gang list, gang members",
});
export type Label = NonNullable<ReturnType<typeof label>>;

/** What a column's header, or a word before a colon, announces. */
export const labelOf = (text: string): Label | undefined =>
  label(keyOf(text.replaceAll("_", " ")).replace(/ ?#?\d$|\(s\)$|:$/, ""));

/** As `labelOf`, at the head of a column. Beside a Name column, one such as Model holds something else. */
export function columnOf(header: string, hasName = false): Label | undefined {
  const key = keyOf(header);
  if (labelOf(key) === "name" || /^(?:fighter|ganger|gang member|callsign)(?: name)?$/.test(key))
    return hasName && !key.includes("name") ? undefined : "name";
  if (/^(?:\w+ (?:ability|skill|pick)|(?:ability|skill|pick) \w{1,3})$/.test(key)) return "abilities";
  return key === "gang" ? "title" : labelOf(header);
}

/** A word that a sentence about a member has, or a cost: "takes", "120pts". */
export const SENTENCE_WORD =
  /^(?:i(?:['’]\w+)?|we|he|she|it|my|our|his|her|their|this|that|who|here|is|are|was|be|as|ha(?:s|ve|ving|d)|with|w|and|also|then|for|to|tak(?:es?|ing)|took|gets?|got|pick(?:s|ed)?|plays|armed|equipped|wield(?:s|ing)|carr(?:ies|ying)|us(?:es|ing)|knows|named|called|aka|abilities|skills|first|second|third|last|another|next|finally|\d*(?:pts|points|credits|xp))$/i;

/** The sentence words that are never part of a name, even with a capital. Others can be: "Doctor Who". */
export const NEVER_A_NAME = /^(?:has|takes|gets|picks|uses|\d*(?:pts|points|credits|xp))$/i;

/** How a post starts, or brings its list in. */
export const INTRODUCTION =
  /^(?:hi|hello|hey)(?: all| everyone| guys)?(?:[,.!]|$)|^(?:re|edit|update):|^quote\b|posted by|(?:said|wrote):|^here(?:['’]s| is| are)\b|\b(?:my|our) (?:\w+ )?(?:gang|list|team|entry|roster)\b/i;

/** An ability that is cut short or inflected: "Dev", "Chg", "Sniping". */
export const ABILITY_STEM =
  /^(?:medic|attack|fi?ght|sni?p|devour|psy|cha?rg|raid|heal|bli?t?z|(?:med|at[kt]|ftr|dev|chg)\b)/i;

function nearest<T extends string>(words: readonly T[], text: string, slack: number): T | undefined {
  const key = keyOf(text).replace(/!+$/, "");
  const word = minBy(words, (candidate) => distance(key, candidate));
  if (word === undefined || key.length < 3) return undefined;
  const isScrambled = [...key].sort().join() === [...word].sort().join() && distance(key, word) === 2;
  const isCutShort = slack > 1 && word.startsWith(key);
  return distance(key, word) <= slack || isScrambled || isCutShort ? word : undefined;
}

/** Within one edit or a swap of an ability's name, and so too close to be taken for a member's. */
export const isMistypedAbility = (text: string): boolean => nearest(ABILITIES, text, 1) !== undefined;

export function abilityLike(text: string): string | undefined {
  const ability =
    nearest(ABILITIES, text, 2) ?? ABILITIES.find((word) => word.startsWith(keyOf(text).slice(0, 3)));
  return ability && CARDS.abilities[ability].name;
}

export function roleLike(text: string): string | undefined {
  const found = nearest(ROLES, text, 2);
  return found && CARDS.roles[found].name;
}
