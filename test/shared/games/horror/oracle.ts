import { planOf } from "../../../../shared/games/horror/state/plan.ts";

// Rules 4, 7, 11 and 35 to 38 read a second time, by brute force, sharing no code with the Horde.

const key = ({ x, y }) => `${x},${y}`;
const edgeBetween = (a, b) => `${Math.min(a.x, b.x)},${Math.min(a.y, b.y)},${a.y === b.y ? "E" : "S"}`;
const AROUND = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => ({ x, y }))).filter(({ x, y }) => x || y);
const DOOR_COSTS = { closed: 1, blocked: 3 };

let known = {};

/** For each square, the neighbours that no wall cuts off, with the door edges that lie in the way. */
function boardOf({ content, tiles, doors }) {
  if (known.tiles === tiles) return known.board;
  const plans = tiles.map((tile) => planOf(content, tile));
  const floor = new Set(plans.flatMap((plan) => plan.floor).map(key));
  const printed = new Set(
    plans.flatMap((plan) => [...plan.walls, ...plan.doors]).map((edge) => `${key(edge)},${edge.side}`),
  );
  const linksOf = (from) =>
    AROUND.flatMap(({ x, y }) => {
      const to = { x: from.x + x, y: from.y + y };
      const beside =
        x && y
          ? [
              { x: to.x, y: from.y },
              { x: from.x, y: to.y },
            ]
          : [];
      if (![to, ...beside].every((square) => floor.has(key(square)))) return [];
      const crossed =
        x && y
          ? beside.flatMap((square) => [edgeBetween(from, square), edgeBetween(square, to)])
          : [edgeBetween(from, to)];
      const edges = crossed.filter((edge) => printed.has(edge));
      return edges.every((edge) => doors[edge]) ? { to: key(to), beside: beside.map(key), edges } : [];
    });
  known = {
    tiles,
    board: new Map(plans.flatMap((plan) => plan.floor).map((square) => [key(square), linksOf(square)])),
  };
  return known.board;
}

/** All that a monster could do, standing `at` a square, having opened `opened`, among the squares `held`. */
function movesOf(table, { at, opened }, held, targets) {
  const moves = [];
  const isOpen = (edge) => table.doors[edge].state === "open" || opened.includes(edge);
  for (const { to, beside, edges } of boardOf(table).get(at)) {
    if (edges.every(isOpen)) {
      if (targets.has(to)) moves.push({ action: `attack ${to}`, cost: 0 });
      const squeezed = beside.length > 0 && beside.every((square) => held.has(square));
      if (!held.has(to) && !squeezed) moves.push({ action: `step ${to}`, cost: 1, next: { at: to, opened } });
    } else if (beside.length === 0) {
      const cost = DOOR_COSTS[table.doors[edges[0]].state];
      const next = { at, opened: [...opened, edges[0]].sort() };
      if (cost) moves.push({ action: `${cost === 1 ? "open" : "force"} ${edges[0]}`, cost, next });
    }
  }
  return moves;
}

/** Searches every (square, doors opened), and gives the least cost of an attack and the actions that begin one. */
function search(table, start, held, targets) {
  const byCost = [[{ state: start }]];
  const seen = new Set();
  const settled = new Map();
  for (let cost = 0; cost < byCost.length; cost++) {
    const firsts = new Set();
    for (const { state, first } of byCost[cost] ?? []) {
      const name = `${state.at} ${state.opened}`;
      if (settled.get(name) < cost || seen.has(name + first)) continue;
      settled.set(name, cost);
      seen.add(name + first);
      for (const move of movesOf(table, state, held, targets)) {
        if (!move.next) firsts.add(first ?? move.action);
        else {
          byCost[cost + move.cost] ??= [];
          byCost[cost + move.cost].push({ state: move.next, first: first ?? move.action });
        }
      }
    }
    if (firsts.size > 0) return { cost, firsts: [...firsts] };
  }
  return { cost: Number.POSITIVE_INFINITY, firsts: [] };
}

function viewOf(table, monster) {
  const others = Object.values(table.models).filter(({ id }) => id !== monster.id);
  return {
    start: { at: key(monster), opened: [] },
    held: new Set(others.map(key)),
    survivors: new Set(others.filter(({ kind }) => kind === "survivor").map(key)),
  };
}

/** Rule 37, towards any survivor or only `prey`: "step 2,1", "attack 3,1", "open 2,1,E", "force 2,1,S". */
export function shortestActions(table, monster, prey = undefined) {
  const { start, held, survivors } = viewOf(table, monster);
  const targets = prey ? new Set([key(prey)]) : survivors;
  const { firsts } = search(table, start, held, targets);
  if (firsts.length > 0) return firsts.sort();
  const possible = movesOf(table, start, held, targets).map(({ action }) => action);
  return search(table, start, survivors, targets)
    .firsts.filter((action) => possible.includes(action))
    .sort();
}

/** Rule 38: the actions that are an attack, or keep one possible with `ap`. */
export function strikingActions(table, monster, ap) {
  const { start, held, survivors } = viewOf(table, monster);
  if (search(table, start, held, survivors).cost >= ap) return [];
  return movesOf(table, start, held, survivors)
    .filter(({ cost, next }) => !next || cost + search(table, next, held, survivors).cost < ap)
    .map(({ action }) => action);
}

function actionKeyOf(table, event) {
  if (event.type === "stepped") return `step ${key(event.to)}`;
  if (event.type === "fought") return `attack ${key(table.models[event.target])}`;
  return `${event.type === "doorAttacked" ? "force" : event.action} ${key(event.door)},${event.door.side}`;
}

/** Follows a match's events, each with the table before it, and throws when a monster breaks rules 36 to 38. */
export function hordeChecker() {
  /** The survivors that all of a hunter's actions this turn have led towards. */
  let preys = [];

  function verify(table, monster, action) {
    const fits = (actions) => (action ? actions.includes(action) : actions.length === 0);
    if (monster.kind === "zombie" || monster.kind === "hound") return fits(shortestActions(table, monster));
    const striking = strikingActions(table, monster, table.turn.ap);
    if (striking.length > 0) return fits(striking);
    preys = preys.filter((id) => table.models[id] && fits(shortestActions(table, monster, table.models[id])));
    return preys.length > 0;
  }

  return (table, event) => {
    const monster = table.turn && table.models[table.turn.model];
    if (monster && monster.kind !== "survivor" && table.turn.ap > 0) {
      const stops = event.type === "turnStarted";
      const action = !stops && event.ap > 0 ? actionKeyOf(table, event) : undefined;
      if ((action || stops) && !verify(table, monster, action)) {
        throw new Error(`In round ${table.round}, ${monster.id} may not ${action ?? "stop"}`);
      }
    }
    if (event.type === "turnStarted" || event.type === "died") preys = table.survivors.map(({ id }) => id);
  };
}
