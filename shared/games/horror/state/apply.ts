import { isSameJson, keyedBy, mapValues, must, without } from "../../../util/collections.ts";
import type { Content } from "../content/content.ts";
import { EVENT_DECK, itemDeckName, shapeDeckName } from "./decks.ts";
import type { EventOf, GameEvent } from "./events.ts";
import { edgeKey, type Square, sameSquare, squareKey, squareOf } from "./geometry.ts";
import { shotsLeft } from "./inventory.ts";
import { roomAt } from "./layout.ts";
import { apOf, isMonsterId, kindIn, modelOf, monsterProfile } from "./models.ts";
import type { Arrivals, Lurker, Table } from "./table.ts";
import {
  addAp,
  addDraw,
  addItem,
  addWounds,
  changeActivity,
  changeFoes,
  changeItem,
  changeModel,
  changeSurvivor,
  count,
  putModel,
  removeItem,
  removeMonster,
  removeSurvivor,
  setDoor,
} from "./updates.ts";

export function emptyTable(content: Content): Table {
  return {
    content,
    round: 0,
    phase: {},
    seats: 0,
    hordeResigned: false,
    resignations: [],
    survivors: [],
    replacements: [],
    models: {},
    items: {},
    tiles: [],
    doors: {},
    unsearched: {},
    packLeft: content.mission.map.pack?.size ?? 0,
    draws: [],
    monstersMade: 0,
    itemsMade: 0,
    seen: [],
    dread: 0,
    dreadPeak: 0,
    marks: [],
    marksMade: 0,
    threatSpent: 0,
    litRooms: [],
    thrown: [],
    lurkers: [],
    sites: {},
    met: {},
    added: {},
    held: {},
    slain: {},
    worked: {},
    fired: {},
    entered: [],
  };
}

export function apply(table: Table, event: GameEvent): Table {
  const change = CHANGES[event.type] as (table: Table, event: GameEvent) => Table;
  return change("ap" in event ? addAp(table, event.model, -event.ap) : table, event);
}

const CHANGES: { [Type in GameEvent["type"]]: (table: Table, event: EventOf<Type>) => Table } = {
  survivorPlaced: (table, event) => addSurvivor(table, event),
  survivorJoined: (table, event) => {
    const joined = addSurvivor(table, event, { joinedIn: table.round });
    const isReplacement = !table.content.survivors[event.model]?.bystander;
    return isReplacement ? withoutReplacement(joined, event.seat) : joined;
  },
  replacementDue: (table, { seat, round }) => ({
    ...table,
    replacements: [...table.replacements, { seat, round }],
  }),
  takenOver: (table, { model, seat, resigned }) => ({
    ...resign(
      changeSurvivor(withoutReplacement(table, seat), model, () => ({ seat })),
      resigned,
    ),
    seats: Math.max(table.seats, seat + 1),
  }),
  seatResigned: (table, { seat }) => resign(table, seat),
  abandoned: (table, { model }) => removeSurvivor(table, model, { fate: "dead", gaveUp: true }),
  hordeSeated: (table, { seat }) => ({ ...table, hordeSeat: seat, seats: Math.max(table.seats, seat + 1) }),
  hordeResigned: (table) => ({ ...table, hordeResigned: true }),

  roundStarted: (table, { round }) => ({
    ...table,
    round,
    turn: undefined,
    hordeTurn: undefined,
    thrown: table.thrown.filter(({ until }) => until >= round),
  }),
  turnStarted: (table, { model, budget }) => ({
    ...(table.models[model]?.budget === undefined ? table : changeModel(table, model, { budget: undefined })),
    turn: { model, ap: budget },
    hordeTurn: undefined,
  }),
  phaseStarted: (table, { budgets }) => ({
    ...table,
    phase: mapValues(budgets, (ap) => ({ ap, isDone: false })),
  }),
  readinessChanged: (table, { model, isDone }) => changeActivity(table, model, { isDone }),
  phaseEnded: (table, { isPlotting }) => ({
    ...table,
    turn: undefined,
    phase: {},
    hordeTurn: isPlotting ? "plotting" : "due",
  }),
  plottingEnded: (table) => ({ ...table, hordeTurn: "due" }),
  preyChosen: (table, { target, to }) => ({
    ...table,
    turn: { ...must(table.turn, "turn"), prey: target, to },
  }),
  timeRanOut: (table, { cause }) => ({ ...table, timeUp: cause }),
  matchEnded: (table, { winner }) => ({
    ...table,
    winner,
    turn: undefined,
    phase: {},
    hordeTurn: undefined,
    arrivals: undefined,
  }),

  stepped: (table, { model, to, facing }) => changeModel(table, model, { x: to.x, y: to.y, facing }),
  turned: (table, { model, facing }) => changeModel(table, model, { facing }),
  swapped: (table, { model, target, facing }) => {
    const moved = changeModel(table, model, { ...squareOf(modelOf(table, target)), facing });
    return changeModel(moved, target, squareOf(modelOf(table, model)));
  },
  groundHeld: (table, { model, on }) => changeModel(table, model, { holdsGround: on }),
  escaped: (table, { model }) => removeSurvivor(table, model, { fate: "escaped" }),

  doorWorked: (table, { door, state }) => setDoor(table, door, state),
  doorAttacked: (table, { door, forced }) => (forced ? setDoor(table, door, "open") : table),
  doorsWalled: (table, { doors }) => ({ ...table, doors: doors.map(edgeKey).reduce(without, table.doors) }),
  doorsSet: (table, { doors, state }) => doors.reduce((each, door) => setDoor(each, door, state), table),

  tileDrawn: (table, { model, tile, spare }) => ({
    ...table,
    drawn: { ...tile, model },
    packLeft: table.packLeft - Number(!spare),
  }),
  tileLaid: (table, { tile, doors, searches }) => ({
    ...table,
    drawn: undefined,
    tiles: [...table.tiles, tile],
    doors: { ...table.doors, ...keyedBy(doors, edgeKey) },
    unsearched: { ...table.unsearched, ...keyedBy(searches, squareKey) },
  }),
  encountered: (table, { monsters }) => ({ ...table, arrivals: waiting("room", monsters) }),
  reinforced: (table, { monsters }) => ({
    ...table,
    turn: undefined,
    hordeTurn: undefined,
    arrivals: waiting("reinforcements", monsters),
  }),
  spawned: (table, { model: id, kind, at, facing, budget }) => ({
    ...putModel(see(table, kind), { id, kind, x: at.x, y: at.y, facing, wounds: 0, foes: [], budget }),
    arrivals: table.arrivals && waiting(table.arrivals.cause, table.arrivals.kinds.slice(1)),
    monstersMade: table.monstersMade + 1,
  }),

  shot: (table, { model, item, outcome, snapFire }) => {
    const gun = must(table.items[item], `item ${item}`);
    const spent = Number.isFinite(shotsLeft(table, gun)) ? (gun.spent ?? 0) + 1 : undefined;
    const fired = changeModel(table, model, {
      steadyIn: undefined,
      ...(snapFire && { snapFire: undefined }),
    });
    return changeItem(fired, item, { jammed: outcome === "jam", spent });
  },
  unjamTried: (table, { item, outcome }) =>
    outcome === "broken" ? removeItem(table, item) : changeItem(table, item, { jammed: outcome === "stuck" }),
  reloaded: (table, { item, ammunition }) => changeItem(removeItem(table, ammunition), item, { spent: 0 }),
  snapFireSet: (table, { model, item }) => changeModel(table, model, { snapFire: item }),
  snapFireLost: (table, { model }) => changeModel(table, model, { snapFire: undefined }),

  fought: (table) => table,
  engaged: (table, { model, foe }) => changeFoes(table, model, foe, (foes, other) => [...foes, other]),
  disengaged: (table, { model, foe }) =>
    changeFoes(table, model, foe, (foes, other) => foes.filter((id) => id !== other)),
  wounded: (table, { model, wounds }) => addWounds(table, model, wounds),
  died: (table, { model, killer }) => {
    if (!isMonsterId(model)) return removeSurvivor(table, model, { fate: "dead" });
    const left = count(removeMonster(table, model), "slain", kindIn(model));
    return changeSurvivor(left, killer, ({ kills }) => ({ kills: kills + 1 }));
  },
  wentDown: (table, { model }) =>
    addAp(
      changeModel(table, model, { fellIn: table.round, holdsGround: undefined }),
      model,
      -(apOf(table, model) ?? 0),
    ),
  lifted: (table, { target, budget }) => {
    const up = addWounds(changeModel(table, target, { fellIn: undefined }), target, -1);
    const ready = changeActivity(up, target, { ap: budget, isDone: false });
    return changeSurvivor(ready, target, () => ({ wasLifted: true }));
  },

  itemPlaced: (table, { item: id, kind, holder, at, spent }) =>
    addItem(table, { id, kind, jammed: false, holder, at, spent }),
  searched: (table, { model, at, item: id, kind, kept }) => {
    const found = addItem(table, { id, kind, jammed: false, ...(kept ? { holder: model } : { at }) });
    return {
      ...addDraw(found, itemDeckName(table, table.unsearched[squareKey(at)]), kind),
      unsearched: without(table.unsearched, squareKey(at)),
    };
  },
  pickedUp: (table, { model, item }) => changeItem(table, item, { holder: model, at: undefined }),
  dropped: (table, { item, at }) => changeItem(table, item, { holder: undefined, at }),
  passed: (table, { item, target }) => changeItem(table, item, { holder: target }),
  used: (table, { model, item, healed, gainedAp }) =>
    addAp(addWounds(removeItem(table, item), model, -healed), model, gainedAp),

  talentUsed: (table, { model }) => changeSurvivor(table, model, () => ({ talentUsedIn: table.round })),
  landed: (table, { thrown }) => ({ ...table, thrown: [...table.thrown, thrown] }),
  shoved: (table, { target, to, facing }) => changeModel(table, target, { x: to.x, y: to.y, facing }),
  sprinted: (table, { model, gainedAp }) => addAp(table, model, gainedAp),
  steadied: (table, { model }) => changeModel(table, model, { steadyIn: table.round }),
  patchedUp: (table, { target, healed }) => addWounds(table, target, -healed),

  shapeExposed: (table, { model }) => changeModel(table, model, { isExposed: true }),
  shapeRevealed: (table, { model, card, threat }) => {
    const gone = removeMonster(table, model);
    return threat === undefined
      ? addDraw(gone, shapeDeckName(kindIn(model)), card)
      : { ...gone, threatSpent: table.threatSpent + threat };
  },
  dreadChanged: (table, { by }) => ({
    ...table,
    dread: table.dread + by,
    dreadPeak: Math.max(table.dreadPeak, table.dread + by),
  }),
  marked: (table, { at, isBought }) => ({
    ...table,
    marks: [...table.marks, at],
    marksMade: table.marksMade + Number(!isBought),
  }),
  markMoved: (table, { from, to }) => ({
    ...table,
    marks: table.marks.map((mark) => (sameSquare(mark, from) ? to : mark)),
  }),
  marksCleared: (table) => ({ ...table, marks: [] }),
  eventTurned: (table, { card }) => addDraw(table, EVENT_DECK, card),
  threatSpent: (table, { threat }) => ({ ...table, threatSpent: table.threatSpent + threat }),
  stalkerHeard: (table, { lurker }) => ({ ...see(table, lurker.kind), lurkers: [...table.lurkers, lurker] }),
  stalkerFell: (table, { model, lurker }) => ({
    ...removeMonster(table, model),
    lurkers: [...table.lurkers, lurker],
  }),
  stalkerCame: (table, { lurker }) => withoutLurker(table, lurker),
  stalkerDestroyed: (table, { lurker }) => count(withoutLurker(table, lurker), "slain", lurker.kind),

  roomEntered: (table, { room }) => ({ ...table, entered: [...table.entered, room] }),
  triggered: (table, { trigger }) => count(table, "fired", trigger),
  picked: (table) => table,
  said: (table) => table,
  lightsSet: (table, { rooms, on }) => ({
    ...table,
    litRooms: on ? [...table.litRooms, ...rooms] : table.litRooms.filter((room) => !rooms.includes(room)),
  }),
  cachePlaced: (table, { mark }) => ({
    ...table,
    unsearched: { ...table.unsearched, [squareKey(mark)]: mark },
  }),
  sitePlaced: (table, { kind, at }) => putSite(table, kind, at, 0),
  worked: (table, { kind, at, progress, isDone, item }) => {
    if (!isDone) return putSite(table, kind, at, progress);
    const paid = item === undefined ? table : removeItem(table, item);
    return { ...count(paid, "worked", kind), sites: without(table.sites, squareKey(at)) };
  },
  collapsed: (table, { room }) => collapse(table, room),
  objectiveAdded: (table, { objective }) => ({
    ...table,
    added: { ...table.added, [objective]: table.round },
  }),
  objectiveHeld: (table, { objective, rounds }) => ({
    ...table,
    held: { ...table.held, [objective]: rounds },
  }),
  objectiveMet: (table, { objective }) => ({ ...table, met: { ...table.met, [objective]: table.round } }),
};

function addSurvivor(
  table: Table,
  { model: id, seat, at, facing }: Omit<EventOf<"survivorPlaced">, "type">,
  joining?: { joinedIn: number },
): Table {
  return {
    ...putModel(table, { id, kind: "survivor", x: at.x, y: at.y, facing, wounds: 0, foes: [] }),
    survivors: [...table.survivors, { id, seat, fate: "inside", kills: 0, gaveUp: false, ...joining }],
    seats: Math.max(table.seats, seat + 1),
  };
}

function withoutReplacement(table: Table, seat: number): Table {
  return { ...table, replacements: table.replacements.filter((each) => each.seat !== seat) };
}

function resign(table: Table, seat: number | undefined): Table {
  if (seat === undefined || table.resignations.some((each) => each.seat === seat)) return table;
  const escaped = table.survivors.filter(({ fate }) => fate === "escaped").length;
  return { ...withoutReplacement(table, seat), resignations: [...table.resignations, { seat, escaped }] };
}

function waiting(cause: Arrivals["cause"], kinds: Arrivals["kinds"]): Arrivals | undefined {
  return kinds.length > 0 ? { cause, kinds } : undefined;
}

function see(table: Table, kind: string): Table {
  const isNews = monsterProfile(table, kind).isUnique && !table.seen.includes(kind);
  return isNews ? { ...table, seen: [...table.seen, kind] } : table;
}

function withoutLurker(table: Table, lurker: Lurker): Table {
  const place = table.lurkers.findIndex((each) => isSameJson(each, lurker));
  return { ...table, lurkers: table.lurkers.filter((_, index) => index !== place) };
}

function putSite(table: Table, kind: string, at: Square, progress: number): Table {
  return { ...table, sites: { ...table.sites, [squareKey(at)]: { kind, x: at.x, y: at.y, progress } } };
}

/** Its doors and models have gone already, by events of their own. */
function collapse(table: Table, room: number): Table {
  const isElsewhere = (at: Square | undefined) => !at || roomAt(table, at) !== room;
  return {
    ...table,
    tiles: table.tiles.map((tile, index) => (index === room ? { ...tile, isCollapsed: true } : tile)),
    items: keyedBy(
      Object.values(table.items).filter(({ at }) => isElsewhere(at)),
      ({ id }) => id,
    ),
    unsearched: keyedBy(Object.values(table.unsearched).filter(isElsewhere), squareKey),
    litRooms: table.litRooms.filter((each) => each !== room),
    thrown: table.thrown.filter(isElsewhere),
  };
}
