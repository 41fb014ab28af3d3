import type { Stage } from "../../../engine/house-rules.ts";
import { getOwn, mapValues, must } from "../../../util/collections.ts";
import type { MonsterProfile, TileCard } from "../content/cards.ts";
import type { Content } from "../content/content.ts";
import { referencesIn } from "../content/references.ts";
import { MAX_CARDS, multiplied } from "../content/values.ts";
import { rosterOf } from "../state/party.ts";
import { type Donors, forAnyParty, withCards } from "./borrowing.ts";
import { commonest, type Offer, setAt } from "./edits.ts";
import { SWITCHES } from "./labels.ts";
import { isNeeded, neededIds } from "./needs.ts";

export type SwitchId = keyof typeof SWITCHES;

interface Switch {
  isOn(content: Content): boolean;
  on(content: Content, donors: Donors): Content;
  off(content: Content, donors: Donors): Content;
  /** Why it has to stay as it is, if it does. */
  lock?(content: Content, isOn: boolean, donors: Donors): string | undefined;
}

/** A rule that is on wherever its field is among the rules. */
function field(key: SwitchId & keyof Content["rules"]): Switch {
  return {
    isOn: ({ rules }) => rules[key] !== undefined,
    on: (content, { rules }) => setAt(content, ["rules", key], rules[key]),
    off: (content) => setAt(content, ["rules", key], undefined),
  };
}

/** A mission that was made without Dread takes more rounds and more shots than Nightfall's track allows for. */
const LONGER_TRACK = 2;

const dread: Switch = {
  ...field("dread"),
  on(content, donors) {
    const track = must(donors.rules.dread, "Dread");
    const longer = { ...track, overrunAt: multiplied(track.overrunAt, LONGER_TRACK) };
    return withCards({ ...content, rules: { ...content.rules, dread: longer, reinforcements: [] } }, donors);
  },
  off(content, donors) {
    const { dread: _dread, threat: _threat, ...rules } = content.rules;
    const reinforcements =
      rules.reinforcements.length > 0 ? rules.reinforcements : forAnyParty(donors.reinforcements);
    const triggers = content.mission.triggers.filter(({ on }) => on.type !== "dread");
    const mission = { ...content.mission, triggers };
    return withCards({ ...content, mission, rules: { ...rules, reinforcements } }, donors);
  },
  lock(content, isOn, donors) {
    if (!isOn) {
      const { shapes, monsters } = dread.on(content, donors);
      const hidden = Object.values(shapes).flatMap((card) => card.monsters.map((kind) => monsters[kind]));
      const isUnfit = hidden.some((card) => card?.conceals || card?.isUnique || card?.stalks);
      return isUnfit ? "This pack's monsters cannot be the Shapes that Dread brings" : undefined;
    }
    const steps = content.mission.triggers.flatMap(({ on, effects }) => (on.type === "dread" ? effects : []));
    return isNeeded(content, steps) ? "A step of Dread brings something that this mission needs" : undefined;
  },
};

const shapeKinds = ({ monsters }: Content) =>
  Object.keys(monsters).filter((kind) => monsters[kind]?.conceals);

/** What a Shape most often turns out to be. */
function usualMonsterOf({ monsters, shapes }: Content, kind: string): string | undefined {
  return commonest((monsters[kind]?.conceals ?? []).flatMap((card) => shapes[card]?.monsters ?? []));
}

const shapes: Switch = {
  isOn: (content) => shapeKinds(content).length > 0,
  on: (content) => content,
  off(content, donors) {
    const standIns = new Map(shapeKinds(content).map((kind) => [kind, usualMonsterOf(content, kind)]));
    const replaced = referencesIn(content)
      .filter(({ part, id }) => part === "monsters" && standIns.has(id))
      .reduce((each, { path, id }) => setAt(each, path, standIns.get(id)), content);
    return withCards(replaced, donors);
  },
  lock(content, isOn) {
    if (!isOn)
      return "Nothing in this mission brings Shapes. Switch on Dread (rule 50), and they come with it";
    const isVital = (kind: string) => neededIds(content).has(kind) || !usualMonsterOf(content, kind);
    return shapeKinds(content).some(isVital)
      ? "No monster can stand in for this mission's Shapes"
      : undefined;
  },
};

/** For a gun that Nightfall does not have. */
const DEFAULT_SHOTS = 6;

function withShots(content: Content, shotsOf: (id: string) => number | undefined): Content {
  const guns = Object.keys(content.items).filter((id) => content.items[id]?.gun);
  return guns.reduce((each, id) => setAt(each, ["items", id, "gun", "shots"], shotsOf(id)), content);
}

const limitedShots: Switch = {
  isOn: ({ items }) => Object.values(items).some(({ gun }) => gun?.shots),
  on(content, donors) {
    const { items, decks, rules } = donors.nightfall;
    const added = (decks[rules.deck] ?? []).filter((id) => items[id]?.reloads);
    const deck = [...(content.decks[content.rules.deck] ?? []), ...added].slice(0, MAX_CARDS);
    const stocked = withCards(setAt(content, ["decks", content.rules.deck], deck), donors);
    return withShots(stocked, (id) => getOwn(items, id)?.gun?.shots ?? DEFAULT_SHOTS);
  },
  off(content) {
    const isUseful = (id: string) => !content.items[id]?.reloads || neededIds(content).has(id);
    return {
      ...withShots(content, () => undefined),
      decks: mapValues(content.decks, (deck) => (deck.some(isUseful) ? deck.filter(isUseful) : deck)),
      survivors: mapValues(content.survivors, (card) => ({
        ...card,
        startsWith: card.startsWith.filter(isUseful),
      })),
    };
  },
};

const canStalk = ({ isUnique, conceals, ap }: MonsterProfile) => isUnique && !conceals && ap > 0;

const stalker: Switch = {
  isOn: ({ monsters }) => Object.values(monsters).some(({ stalks }) => stalks),
  on(content, { nightfall }) {
    const stalks = Object.values(nightfall.monsters).find(
      (card) => card.stalks?.killedBy.length === 0,
    )?.stalks;
    const monsters = mapValues(content.monsters, (card) => (canStalk(card) ? { ...card, stalks } : card));
    return { ...content, monsters };
  },
  off: (content) => ({
    ...content,
    monsters: mapValues(content.monsters, ({ stalks: _stalks, ...card }) => card),
  }),
  lock(content, isOn) {
    const affected = Object.entries(content.monsters).filter(([, card]) =>
      isOn ? card.stalks : canStalk(card),
    );
    if (affected.length === 0) return "This mission has no monster that could stalk";
    const [, needed] = affected.find(([kind]) => neededIds(content).has(kind)) ?? [];
    return needed && `This mission is built round the ${needed.name} as it is`;
  },
};

/** Those with a rule that the mission can do without. */
function optionalRooms(content: Content): string[] {
  return Object.entries(content.tiles).flatMap(([id, { text, deck, whenLaid = [], whenEntered = [] }]) => {
    const effects = [...whenLaid, ...whenEntered];
    // A rule with no deck or effects of its own tells of something that the mission does.
    return text && (deck || effects.length > 0) && !isNeeded(content, effects, deck) ? id : [];
  });
}

function roomRuleOf({ text, sign, deck, whenLaid, whenEntered }: Partial<TileCard> = {}) {
  return Object.entries({ text, sign, deck, whenLaid, whenEntered });
}

function withRoomRules(content: Content, ids: readonly string[], from: Readonly<Record<string, TileCard>>) {
  return ids
    .flatMap((id) =>
      roomRuleOf(getOwn(from, id)).map(([key, value]) => ({ path: ["tiles", id, key], value })),
    )
    .reduce((each, { path, value }) => setAt(each, path, value), content);
}

/** Those with no rule here, and one in Nightfall. */
function plainRooms({ tiles }: Content, { nightfall }: Donors): string[] {
  const isPlain = (id: string) => roomRuleOf(tiles[id]).every(([, value]) => value === undefined);
  return Object.keys(tiles).filter((id) => isPlain(id) && getOwn(nightfall.tiles, id)?.text);
}

const rooms: Switch = {
  isOn: ({ tiles }) => Object.values(tiles).some(({ text }) => text),
  on: (content, donors) =>
    withCards(withRoomRules(content, plainRooms(content, donors), donors.nightfall.tiles), donors),
  off: (content, donors) => withCards(withRoomRules(content, optionalRooms(content), {}), donors),
  lock(content, isOn, donors) {
    if (isOn) return optionalRooms(content).length > 0 ? undefined : "This mission needs every room's rule";
    return plainRooms(content, donors).length > 0
      ? undefined
      : "Nightfall has no rule for any of these rooms";
  },
};

const talents: Switch = {
  isOn: ({ survivors }) => Object.values(survivors).some(({ talent }) => talent),
  on(content, { nightfall }) {
    const spare = Object.keys(nightfall.talents);
    return Object.keys(rosterOf(content)).reduce(
      (each, id, index) =>
        setAt(
          each,
          ["survivors", id, "talent"],
          getOwn(nightfall.survivors, id)?.talent ?? spare[index % spare.length],
        ),
      { ...content, talents: nightfall.talents },
    );
  },
  off: (content) => ({
    ...content,
    talents: {},
    survivors: mapValues(content.survivors, ({ talent: _talent, ...card }) => card),
  }),
};

/** In the order that they are applied. Each sees what those before it have left. */
const ALL: Record<SwitchId, Switch> = {
  actTogether: field("actTogether"),
  changePlaces: field("changePlaces"),
  darkness: field("darkness"),
  teeth: field("teeth"),
  down: field("down"),
  replacements: {
    ...field("replacements"),
    lock: ({ mission }, isOn) =>
      !isOn && mission.areRivals ? "Rivals have only the survivors that they began with" : undefined,
  },
  dread,
  threat: {
    ...field("threat"),
    lock: ({ rules }) => (rules.dread ? undefined : "Threat comes from Dread, so it needs rule 50"),
  },
  rooms,
  shapes,
  stalker,
  limitedShots,
  talents,
};

export function isSwitchedOn(content: Content, id: SwitchId): boolean {
  return ALL[id].isOn(content);
}

/** One stage for each rule of Nightfall. */
export function switchStages(donors: Donors): Stage<Content>[] {
  return Object.entries(ALL).map(([key, { isOn, on, off, lock }]) => (content): Offer[] => [
    {
      ...SWITCHES[key as SwitchId],
      key,
      isSwitch: true,
      least: 0,
      most: 1,
      usual: Number(isOn(content)),
      lockedBecause: lock?.(content, isOn(content), donors),
      apply: (old, value) => (value ? on : off)(old, donors),
    },
  ]);
}
