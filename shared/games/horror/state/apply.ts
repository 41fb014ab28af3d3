import { keyedBy, must, sum, without } from "../../../util/collections.ts";
import type { Content } from "../content/types.ts";
import type { EventOf, GameEvent } from "./events.ts";
import { type Edge, edgeKey, squareKey } from "./geometry.ts";
import { modelOf } from "./models.ts";
import type { Arrivals, DoorState, Item, Model, Survivor, Table } from "./table.ts";

export function emptyTable(content: Content): Table {
  return {
    content,
    round: 0,
    seats: 0,
    hordeResigned: false,
    resignations: [],
    survivors: [],
    models: {},
    items: {},
    tiles: [],
    doors: {},
    unsearched: {},
    packLeft: content.packSize,
    deckLeft: sum(Object.values(content.deck)),
    itemsDrawn: [],
    monstersMade: 0,
    itemsMade: 0,
    bioWeaponSeen: false,
  };
}

export function apply(table: Table, event: GameEvent): Table {
  const change = CHANGES[event.type] as (table: Table, event: GameEvent) => Table;
  return change("ap" in event ? addAp(table, -event.ap) : table, event);
}

const CHANGES: { [Type in GameEvent["type"]]: (table: Table, event: EventOf<Type>) => Table } = {
  survivorPlaced: (table, { model: id, seat, at, facing }) => ({
    ...putModel(table, { id, kind: "survivor", x: at.x, y: at.y, facing, wounds: 0, foes: [] }),
    survivors: [...table.survivors, { id, seat, fate: "inside", kills: 0, gaveUp: false }],
    seats: Math.max(table.seats, seat + 1),
  }),
  takenOver: (table, { model, seat, resigned }) => ({
    ...changeSurvivor(table, model, () => ({ seat })),
    seats: Math.max(table.seats, seat + 1),
    resignations: resignationsWith(table, resigned),
  }),
  abandoned: (table, { model }) =>
    changeSurvivor(removeModel(table, model, "dead"), model, () => ({ gaveUp: true })),
  hordeSeated: (table, { seat }) => ({ ...table, hordeSeat: seat, seats: Math.max(table.seats, seat + 1) }),
  hordeResigned: (table) => ({ ...table, hordeResigned: true }),
  roundStarted: (table, { round }) => ({ ...table, round }),
  turnStarted: (table, { model, budget }) => ({ ...table, turn: { model, ap: budget } }),
  preyChosen: (table, { target }) => ({ ...table, turn: { ...must(table.turn, "turn"), prey: target } }),
  matchEnded: (table, { winner }) => ({ ...table, winner, turn: undefined, arrivals: undefined }),

  stepped: (table, { model, to, facing }) => changeModel(table, model, { x: to.x, y: to.y, facing }),
  turned: (table, { model, facing }) => changeModel(table, model, { facing }),
  escaped: (table, { model }) => removeModel(table, model, "escaped"),

  doorWorked: (table, { door, state }) => setDoor(table, door, state),
  doorAttacked: (table, { door, forced }) => (forced ? setDoor(table, door, "open") : table),
  doorsWalled: (table, { doors }) => ({ ...table, doors: doors.map(edgeKey).reduce(without, table.doors) }),

  tileDrawn: (table, { tile, spare }) => ({
    ...table,
    drawn: tile,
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
    arrivals: waiting("reinforcements", monsters),
  }),
  spawned: (table, { model: id, kind, at, facing }) => ({
    ...putModel(table, { id, kind, x: at.x, y: at.y, facing, wounds: 0, foes: [] }),
    arrivals: table.arrivals && waiting(table.arrivals.cause, table.arrivals.kinds.slice(1)),
    monstersMade: table.monstersMade + 1,
    bioWeaponSeen: table.bioWeaponSeen || kind === "bioWeapon",
  }),

  shot: (table, { model, item, outcome, snapFire }) => {
    const fired = snapFire ? changeModel(table, model, { snapFire: undefined }) : table;
    return outcome === "jam" ? changeItem(fired, item, { jammed: true }) : fired;
  },
  unjamTried: (table, { item, outcome }) =>
    outcome === "broken" ? removeItem(table, item) : changeItem(table, item, { jammed: outcome === "stuck" }),
  snapFireSet: (table, { model, item }) => changeModel(table, model, { snapFire: item }),
  snapFireLost: (table, { model }) => changeModel(table, model, { snapFire: undefined }),

  fought: (table) => table,
  engaged: (table, { model, foe }) => changeFoes(table, model, foe, (foes, other) => [...foes, other]),
  disengaged: (table, { model, foe }) =>
    changeFoes(table, model, foe, (foes, other) => foes.filter((id) => id !== other)),
  wounded: (table, { model, wounds }) => addWounds(table, model, wounds),
  died: (table, { model, killer }) => {
    const left = removeModel(table, model, "dead");
    return model in table.content.survivors
      ? left
      : changeSurvivor(left, killer, ({ kills }) => ({ kills: kills + 1 }));
  },

  itemPlaced: (table, { item: id, kind, holder, at }) =>
    addItem(table, { id, kind, jammed: false, holder, at }),
  searched: (table, { model, at, item: id, kind, kept }) => ({
    ...addItem(table, { id, kind, jammed: false, ...(kept ? { holder: model } : { at }) }),
    unsearched: without(table.unsearched, squareKey(at)),
    deckLeft: table.deckLeft - 1,
    itemsDrawn: [...table.itemsDrawn, kind],
  }),
  pickedUp: (table, { model, item }) => changeItem(table, item, { holder: model, at: undefined }),
  dropped: (table, { item, at }) => changeItem(table, item, { holder: undefined, at }),
  passed: (table, { item, target }) => changeItem(table, item, { holder: target }),
  used: (table, { model, item, healed, gainedAp }) =>
    addAp(addWounds(removeItem(table, item), model, -healed), gainedAp),
};

function waiting(cause: Arrivals["cause"], kinds: Arrivals["kinds"]): Arrivals | undefined {
  return kinds.length > 0 ? { cause, kinds } : undefined;
}

function resignationsWith(
  { resignations, survivors }: Table,
  seat: number | undefined,
): Table["resignations"] {
  if (seat === undefined || resignations.some((each) => each.seat === seat)) return resignations;
  const escaped = survivors.filter(({ fate }) => fate === "escaped").length;
  return [...resignations, { seat, escaped }];
}

function addAp(table: Table, ap: number): Table {
  const { turn } = table;
  if (!turn || ap === 0) return table;
  return { ...table, turn: { ...turn, ap: turn.ap + ap } };
}

function putModel(table: Table, model: Model): Table {
  return { ...table, models: { ...table.models, [model.id]: model } };
}

function changeModel(table: Table, id: string, change: Partial<Model>): Table {
  return putModel(table, { ...modelOf(table, id), ...change });
}

function addWounds(table: Table, id: string, wounds: number): Table {
  return changeModel(table, id, { wounds: modelOf(table, id).wounds + wounds });
}

function changeFoes(
  table: Table,
  a: string,
  b: string,
  change: (foes: readonly string[], other: string) => string[],
): Table {
  const half = changeModel(table, a, { foes: change(modelOf(table, a).foes, b) });
  return changeModel(half, b, { foes: change(modelOf(table, b).foes, a) });
}

function removeModel(table: Table, id: string, fate: Survivor["fate"]): Table {
  return { ...changeSurvivor(table, id, () => ({ fate })), models: without(table.models, id) };
}

function changeSurvivor(table: Table, id: string, change: (survivor: Survivor) => Partial<Survivor>): Table {
  const survivors = table.survivors.map((each) => (each.id === id ? { ...each, ...change(each) } : each));
  return { ...table, survivors };
}

function setDoor(table: Table, edge: Edge, state: DoorState): Table {
  return {
    ...table,
    doors: { ...table.doors, [edgeKey(edge)]: { x: edge.x, y: edge.y, side: edge.side, state } },
  };
}

function addItem(table: Table, item: Item): Table {
  return { ...table, items: { ...table.items, [item.id]: item }, itemsMade: table.itemsMade + 1 };
}

function changeItem(table: Table, id: string, change: Partial<Item>): Table {
  return { ...table, items: { ...table.items, [id]: { ...must(table.items[id], `item ${id}`), ...change } } };
}

function removeItem(table: Table, id: string): Table {
  return { ...table, items: without(table.items, id) };
}
