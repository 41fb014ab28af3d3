import { start } from "../../../../../shared/engine/play.ts";
import { contentOf } from "../../../../../shared/games/horror/content/content.ts";
import { mergedInto, packValidator } from "../../../../../shared/games/horror/content/pack.ts";
import { horror } from "../../../../../shared/games/horror/game.ts";
import { PACKS } from "../../../../../shared/games/horror/packs/catalogue.ts";
import { placed } from "../../../../../shared/games/horror/packs/station/map.ts";
import { middleOf, roomsOf } from "../../../../../shared/games/horror/rules/board/rooms.ts";
import { mergePatch } from "../../../../../shared/util/merge-patch.ts";
import { ForcedDice } from "../../../../support/dice.ts";
import { HorrorScene, ofType } from "../../../../support/horror.ts";

const { mara } = PACKS.classic.survivors;
const { zombie } = PACKS.classic.monsters;
const look = { icon: "lever" };
const bystander = { ...mara, startsWith: [], bystander: { apAlone: 2 } };

/** A ring of four rooms, with the Exit north of the Front Hall and a dead end west of it. */
export const LAYOUT = [
  placed("frontHall", 0, 0, 0),
  placed("atrium", 1, 0, 0),
  placed("squadRoom", 1, 1, 0),
  placed("stairwell", 0, 1, 0),
  placed("exit", 0, -1, 0),
  placed("armoury", -1, 0, 3),
];

export const goal = (type, fields = {}) => ({ type, id: type, text: `To ${type}`, ...fields });
export const say = (text) => ({ type: "say", text });
export const atSetUp = (...effects) => ({ on: { type: "setUp" }, effects });
export const inRoom = (type, tile, fields = {}) => ({ type, room: { tile }, ...fields });

/** Dread that only effects and the rounds raise, and that brings nothing by itself. */
export const QUIET_DREAD = {
  ...PACKS.nightfall.rules.dread,
  perRound: 1,
  risesEvery: 100,
  perShot: 0,
  monster: "zombie",
  arrivalEvery: 500,
  events: ["calm"],
  eventEvery: 500,
  overrunAt: 100,
};

/** A pack on top of Classic whose one mission is quiet and never ends, unless `mission` and `patch` say otherwise. */
export function smallPack(mission = {}, patch = {}) {
  const small = {
    ...PACKS.classic.missions.escape,
    map: { layout: LAYOUT },
    objectives: [goal("last", { rounds: 200 })],
    ...mission,
    rules: { reinforcements: [], actTogether: true, ...mission.rules },
  };
  const pack = {
    format: "holdout-pack",
    version: 1,
    id: "small",
    name: "Small",
    base: "classic",
    survivors: {
      kid: { ...bystander, name: "The kid" },
      generator: { ...bystander, name: "The generator", ap: 0 },
    },
    monsters: { nest: { ...zombie, name: "Nest", ap: 0 } },
    items: { fuse: { name: "Fuse", look }, dud: { name: "Dud", look } },
    decks: { fuses: ["dud", "fuse"] },
    events: { calm: { name: "Calm", text: "Nothing happens.", effects: [] } },
    sites: { panel: { name: "Panel", look, task: "Mend the panel", actions: 2, ap: 1 } },
    missions: { escape: null, holdOut: null, lastSeats: null, small },
  };
  return mergePatch(pack, patch, () => true);
}

class MissionScene extends HorrorScene {
  room(card) {
    return roomsOf(this.table, card)[0];
  }

  /** An action that changes nothing of note, after which the mission runs. */
  settle(faces = []) {
    const model = this.model(this.actor);
    this.given({ type: "sprinted", model: model.id, gainedAp: 1 });
    return this.act({ type: "turn", facing: model.facing === "N" ? "E" : "N" }, faces);
  }

  /** Puts a survivor on a square, or in the middle of a room. */
  put(model, place) {
    const to = typeof place === "string" ? middleOf(this.table, this.room(place)) : place;
    this.given({ type: "stepped", model, to, facing: "N", ap: 0 });
    return this.settle();
  }

  /** Sets the stage, and gives what the mission makes of it. */
  after(...events) {
    return this.given(...events).settle();
  }

  get summary() {
    return horror.result(this.table)?.summary;
  }
}

/** A real match of Mara and Ines, in a `smallPack`. `events` are those of its set-up. */
export function smallMission(mission, { patch, faces = [], tops = {} } = {}) {
  // Not by `readPack`, as a test sets the stage itself for missions that could not otherwise be won.
  const pack = packValidator.parse(mergedInto(PACKS.classic, smallPack(mission, patch)));
  // A test may hand over an item that the mission never names.
  const content = { ...contentOf(pack, "small", "normal", 12), items: pack.items };
  const { table, events } = start(horror, content, [["mara", "ines"]], new ForcedDice(faces, tops));
  return Object.assign(new MissionScene(horror, table, tops), { events });
}

export const said = (events) => ofType(events, "said").map(({ text }) => text);
export const met = (events) => ofType(events, "objectiveMet").map(({ objective }) => objective);
export const died = (model) => ({ type: "died", model });
export const escaped = (model) => ({ type: "escaped", model });
export const handed = (holder, item) => ({ type: "itemPlaced", item, kind: item.split("-")[0], holder });
