import { distance } from "fastest-levenshtein";
import { minBy } from "../../collections.ts";
import { ABILITIES, type Ability, ROLES, type Role } from "../abilities.ts";
import { CARDS } from "../content.ts";

/** A word as it is looked up: lower case, ordinary width, single spaces, no full stop. */
export function keyOf(text: string): string {
  return text.normalize("NFKC").toLowerCase().replace(/\s+/g, " ").trim().replace(/\.$/, "");
}

function lookUp<T extends string>(words: Record<T, string>): (key: string) => T | undefined {
  const entries = Object.entries(words) as [T, string][];
  const meanings = new Map(
    entries.flatMap(([meaning, keys]) => keys.split(", ").map((key) => [key, meaning] as const)),
  );
  return (key) => meanings.get(key);
}

const role = lookUp<Role>({
  leader: "leader, lead, ldr, gang leader, team leader",
  heavy: "heavy, hvy",
  ganger: "ganger, gang",
  wyrd: "wyrd",
  // The forum game itself has "Spryer".
  spyrer: "spyrer, spyre, spyre hunter, spyrer hunter, spyrehunter, spryer",
});

/** Two of a role may be numbered: "Ganger 2". */
export function roleOf(text: string): Role | undefined {
  return role(
    keyOf(text)
      .replace(/ ?#?[1-3]$/, "")
      .replace("-", " "),
  );
}

/** The role of all the members under a heading. */
export const groupOf = lookUp({
  ganger: "gangers",
  spyrer: "spyrers, spyre hunters, spyre hunt team, spyre team",
});

export function abilityOf(key: string): Ability | undefined {
  return ABILITIES.find((ability) => key === ability || key === CARDS.abilities[ability].short.toLowerCase());
}

const label = lookUp({
  title: "gang name, team, team name, title",
  name: "name, names, member, members, member name, character, character name, model, unit, who",
  role: "role, roles, type, class, rank, position",
  abilities:
    "ability, abilities, skill, skills, pick, picks, power, powers, special, specials, special ability, " +
    "special abilities, role ability, extra ability, extra abilities, first ability, second ability, third ability",
  hits: "hits, hit, hp, health, wounds, hit points",
  aside:
    "#, no, nr, number, id, note, notes, comment, comments, remarks, description, player, roster, gang list, gang members",
});
export type Label = NonNullable<ReturnType<typeof label>>;

/** What a column's header, or a word before a colon, announces. */
export function labelOf(text: string): Label | undefined {
  return label(keyOf(text.replaceAll("_", " ")).replace(/ ?#?\d$|\(s\)$|:$/, ""));
}

function nearest<T extends string>(words: readonly T[], text: string, slack: number): T | undefined {
  const key = keyOf(text).replace(/!+$/, "");
  const word = minBy(words, (candidate) => distance(key, candidate));
  if (word === undefined || key.length < 3) return undefined;
  const isScrambled = [...key].sort().join() === [...word].sort().join() && distance(key, word) === 2;
  const isCutShort = slack > 1 && word.startsWith(key);
  return distance(key, word) <= slack || isScrambled || isCutShort ? word : undefined;
}

/** One slip of the fingers from an ability: too close to be taken for a name unasked. */
export function isMistypedAbility(text: string): boolean {
  return nearest(ABILITIES, text, 1) !== undefined;
}

export function abilityLike(text: string): string | undefined {
  const ability =
    nearest(ABILITIES, text, 2) ?? ABILITIES.find((word) => word.startsWith(keyOf(text).slice(0, 3)));
  return ability && CARDS.abilities[ability].name;
}

export function roleLike(text: string): string | undefined {
  const found = nearest(ROLES, text, 2);
  return found && CARDS.roles[found].name;
}
