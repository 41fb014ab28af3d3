import type { Cards, Pack } from "../../../../../shared/games/horror/content/pack.ts";
import type { EntryOf } from "../draft/names.ts";
import { randomLook } from "./random-look.ts";

/** A tile is painted, and not filled in. */
export type FormCard = Exclude<keyof Cards, "tiles">;

/** For each kind of card, a new one that can be played as it is. */
export const BLANK_CARDS: { readonly [C in FormCard]: (name: string, pack: Pack) => EntryOf<C> } = {
  survivors: (name) => ({
    name,
    look: randomLook("survivors"),
    ap: 6,
    wounds: 4,
    dice: 2,
    modifier: 0,
    job: "Passer-by",
    edge: "Was in the wrong place at the wrong time.",
    startsWith: [],
    unjamsOn: 5,
    extraRange: 0,
    extraHealing: 0,
  }),
  monsters: (name) => ({
    name,
    look: randomLook("monsters"),
    ap: 4,
    wounds: 1,
    dice: 2,
    modifier: 0,
    hunts: false,
  }),
  items: (name) => ({ name, look: { icon: "coolBox" } }),
  decks: (_, { items }) => [Object.keys(items)[0] ?? ""],
  events: (name) => ({ name, text: "Something stirs in the dark.", effects: [] }),
  sites: (name) => ({ name, look: { icon: "lever" }, task: "Work at it", actions: 2, ap: 2 }),
  talents: (name) => ({ type: "sprint", name, text: "Gains 2 AP.", ap: 0, rest: 3, gainsAp: 2 }),
  shapes: (name) => ({ name, monsters: [] }),
};
