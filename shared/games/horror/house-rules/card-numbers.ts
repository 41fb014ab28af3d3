import type { NumberSpec } from "../../../engine/house-rules.ts";
import { must, times } from "../../../util/collections.ts";
import { valueAt } from "../../../util/paths.ts";
import type { Content } from "../content/content.ts";
import { MAX_CARDS } from "../content/values.ts";
import { rosterOf } from "../state/party.ts";
import { commonest, countOf, numbersOfCard, type Offer, setAt } from "./edits.ts";
import {
  BYSTANDER_NUMBERS,
  COPIES,
  COST_NUMBERS,
  ITEM_NUMBERS,
  MONSTER_NUMBERS,
  SHAPE_NUMBERS,
  SITE_NUMBERS,
  type Specs,
  SURVIVOR_NUMBERS,
  spec,
  TALENT_NUMBERS,
} from "./labels.ts";
import { neededIds } from "./needs.ts";

export type SurvivorNumber = keyof typeof SURVIVOR_NUMBERS;

/** What a survivor has, before its edge. */
export function commonValue(content: Content, field: SurvivorNumber): number {
  return must(commonest(Object.values(rosterOf(content)).map((card) => card[field])), "survivor");
}

/** Every survivor must be able to pay for a step, a door and a task. */
function survivorSpecs({ rules: { costs }, sites }: Content): Record<SurvivorNumber, NumberSpec> {
  const least = Math.max(costs.step, costs.door, ...Object.values(sites).map(({ ap }) => ap));
  return { ...SURVIVOR_NUMBERS, ap: { ...SURVIVOR_NUMBERS.ap, least } };
}

/** Each moves all survivors' numbers by the same amount, so that they keep their edges. */
export function everySurvivor(content: Content): Offer[] {
  return Object.entries(survivorSpecs(content)).map(([key, each]) => {
    const field = key as SurvivorNumber;
    const usual = commonValue(content, field);
    const apply = (old: Content, value: number) =>
      Object.entries(rosterOf(old)).reduce((changed, [id, card]) => {
        const shifted = Math.max(each.least, Math.min(card[field] + value - usual, each.most));
        return setAt(changed, ["survivors", id, field], shifted);
      }, old);
    return { ...each, label: `every survivor's ${each.label}`, key: `survivors.${field}`, usual, apply };
  });
}

function survivors(content: Content): Offer[] {
  const edges = Object.fromEntries(
    Object.entries(COST_NUMBERS).map(([action, each]) => [`costs.${action}`, each]),
  );
  const specs = { ...survivorSpecs(content), ...edges };
  return Object.entries(content.survivors).flatMap(([id, { bystander, ap }]) =>
    numbersOfCard(content, "survivors", id, bystander ? forModel(BYSTANDER_NUMBERS, ap) : specs),
  );
}

/** A thing, which has no AP, stays one. */
function forModel(specs: Specs, ap: number): Specs {
  const { ap: _ap, "bystander.apAlone": _alone, ...ofThing } = specs;
  return ap > 0 ? specs : ofThing;
}

function monsters(content: Content): Offer[] {
  const ofShape = { ap: { ...must(MONSTER_NUMBERS.ap, "AP"), rule: 49 } };
  return Object.entries(content.monsters).flatMap(([id, { conceals, ap }]) =>
    numbersOfCard(content, "monsters", id, forModel(conceals ? ofShape : MONSTER_NUMBERS, ap)),
  );
}

/** A blade's card leaves out a single wound. */
function bladeWounds({ items }: Content): Offer[] {
  return Object.entries(items)
    .filter(([, { modifier }]) => modifier !== undefined)
    .map(([id, { name, wounds = 1 }]) => ({
      ...spec(25, `${name}, wounds of a blow`, 1, 10),
      key: `items.${id}.wounds`,
      usual: wounds,
      apply: (old, value) => setAt(old, ["items", id, "wounds"], value > 1 ? value : undefined),
    }));
}

const MOST_ADDED_COPIES = 12;

interface DeckSpec {
  readonly rule: number;
  /** Of the deck in the content, and what each of its keys begins with. */
  readonly path: string;
  readonly key?: string;
  readonly name: string;
  readonly part: "items" | "shapes" | "events";
}

/** One copy of its commonest card stays, so that no deck is empty, and so does all that the mission needs. */
function copiesIn(content: Content, { rule, path, key = path, name, part }: DeckSpec): Offer[] {
  const deckOf = (from: Content) => (valueAt(from, path.split(".")) ?? []) as readonly string[];
  const deck = deckOf(content);
  const cards = [...new Set(deck)];
  const room = Math.min(MOST_ADDED_COPIES, Math.floor((MAX_CARDS - deck.length) / cards.length));
  const staple = commonest(deck);
  return cards.map((card) => {
    const usual = countOf(deck, card);
    const least = part === "items" && neededIds(content).has(card) ? usual : Number(card === staple);
    return {
      ...spec(rule, `"${content[part][card]?.name}" in the ${name} deck`, least, usual + room, COPIES),
      key: `${key}.${card}`,
      usual,
      apply: (old, count) =>
        setAt(old, path, [...deckOf(old).filter((each) => each !== card), ...times(count, () => card)]),
    };
  });
}

function decks(content: Content): Offer[] {
  const all: DeckSpec[] = [
    ...Object.keys(content.decks).map((id): DeckSpec => {
      const name =
        id === content.rules.deck ? "item" : id.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
      return { rule: 33, path: `decks.${id}`, name, part: "items" };
    }),
    ...Object.entries(content.monsters).map(
      ([id, { name }]): DeckSpec => ({
        rule: 49,
        path: `monsters.${id}.conceals`,
        key: `conceals.${id}`,
        name,
        part: "shapes",
      }),
    ),
    { rule: 50, path: "rules.dread.events", key: "events", name: "event", part: "events" },
  ];
  return all.flatMap((each) => copiesIn(content, each));
}

/** Rule 55: the Dread that a room adds or takes away as it is first entered. */
function roomDread(content: Content): Offer[] {
  return Object.entries(content.tiles).flatMap(([id, { name, text, sign, whenEntered = [] }]) => {
    const [effect, ...others] = whenEntered;
    if (effect?.type !== "dread" || effect.by >= 0 || others.length > 0) return [];
    const renumbered = (words: string | undefined, value: number) =>
      words?.replace(new RegExp(`\\b${-effect.by}\\b`), String(value));
    return {
      ...spec(55, `${name}, Dread taken off`, 1, 50),
      key: `tiles.${id}.calms`,
      usual: -effect.by,
      apply: (old: Content, value: number) =>
        setAt(old, ["tiles", id], {
          ...old.tiles[id],
          text: renumbered(text, value),
          sign: renumbered(sign, value),
          whenEntered: [{ ...effect, by: -value }],
        }),
    };
  });
}

export function cardNumbers(content: Content): Offer[] {
  const ofPart = (part: "items" | "talents" | "shapes" | "sites", specs: Specs) =>
    Object.keys(content[part]).flatMap((id) => numbersOfCard(content, part, id, specs));
  return [
    ...monsters(content),
    ...ofPart("items", ITEM_NUMBERS),
    ...bladeWounds(content),
    ...ofPart("talents", TALENT_NUMBERS),
    ...ofPart("shapes", content.rules.threat ? SHAPE_NUMBERS : {}),
    ...ofPart("sites", SITE_NUMBERS),
    ...roomDread(content),
    ...decks(content),
    ...survivors(content),
  ];
}
