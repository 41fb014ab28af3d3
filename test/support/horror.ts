import { decide, start } from "../../shared/engine/play.ts";
import { CONTENT } from "../../shared/games/horror/content/standard.ts";
import { horror } from "../../shared/games/horror/game.ts";
import { itemsOf, nextItemId } from "../../shared/games/horror/state/inventory.ts";
import { budgetOf, seatOf } from "../../shared/games/horror/state/models.ts";
import { planOf, TILE_SIZE } from "../../shared/games/horror/state/plan.ts";
import { times } from "../../shared/util/collections.ts";
import { ForcedDice } from "./dice.ts";
import { Scene } from "./scene.ts";

export { ofType } from "./scene.ts";

/** In turn order. */
const SURVIVORS = { M: "mara", I: "ines", T: "teo", J: "juno", W: "walt", S: "sasha" };
const MONSTERS = { Z: "zombie", F: "fastZombie", H: "hound", B: "bioWeapon" };

class HorrorScene extends Scene {
  get ap() {
    return this.table.turn.ap;
  }

  model(id) {
    return this.table.models[id];
  }

  kindsHeld(id) {
    return itemsOf(this.table, id).map(({ kind }) => kind);
  }

  /** Ends turns until the Horde has played. Gives the events of the last. */
  endRound(faces = []) {
    const last = this.table.survivors.findLast(({ fate }) => fate === "inside").id;
    while (this.table.turn.model !== last) this.act({ type: "endTurn" });
    return this.act({ type: "endTurn" }, faces);
  }

  /** The model is the one whose turn it is, unless named. An item may be named by its kind. */
  decide(partial, dice, seat) {
    const intent = { model: this.table.turn?.model ?? "nobody", ...partial };
    if (intent.item) {
      const mine = ({ holder }) => (intent.type === "pickUp" ? !holder : holder === intent.model);
      const item = Object.values(this.table.items).find((each) => each.kind === intent.item && mine(each));
      intent.item = item?.id ?? intent.item;
    }
    return decide(horror, this.table, seat ?? seatOf(this.table, intent.model) ?? 0, intent, dice);
  }
}

/** A real match at its first turn. */
export function newMatch(lineups = [["mara", "ines"]], { tops = {}, ...options } = {}) {
  return new HorrorScene(
    horror,
    start(horror, horror.content(options), lineups, new ForcedDice([], tops)).table,
    tops,
  );
}

/**
 * A position. Squares and the edges between them take turns across; a row of edges may be left out.
 *
 *     M . .d. Z      M I T J W S  survivors by initial, facing east
 *     - o            Z F H B      monsters, facing west, numbered in reading order: "zombie-1"
 *     . X ?|. z      X solid, ? search, z spawn; | and - walls; d o b k closed, open, blocked, locked
 *
 * `facing`, `wounds`, `items` and `seats` go by model id; `foes` lists pairs in hand-to-hand.
 */
export function position(drawing, options = {}) {
  const {
    facing = {},
    wounds = {},
    items = {},
    seats = {},
    foes = [],
    round = 1,
    ap,
    content,
    tops,
  } = options;
  const rows = rowsOf(drawing);
  const marks = rows.flatMap((row, down) =>
    [...row].map((mark, across) => ({ mark, at: { x: (across - 1) / 2, y: (down - 1) / 2 } })),
  );
  const plan = rows.map((row) => row.replace(/[MITJWSZFHB]/g, "."));
  const tiles = { position: { name: "Position", plan }, blank: { name: "Blank", plan: [] } };
  const scene = new HorrorScene(horror, horror.emptyTable({ ...CONTENT, tiles, ...content }), tops);

  // A door in a cell with no tile would draw one, so blanks cover what the drawing spills over.
  const cells = Math.ceil(Math.max(rows.length, rows[0].length) / 2 / TILE_SIZE);
  for (let index = 0; index < cells * cells; index++) {
    const cell = { x: index % cells, y: Math.floor(index / cells) };
    const tile = { card: index === 0 ? "position" : "blank", cell, turns: 0 };
    const { doors, searches } = planOf(scene.table.content, tile);
    scene.given({ type: "tileLaid", tile, doors, searches });
  }
  for (const [initial, model] of Object.entries(SURVIVORS)) {
    const at = marks.find(({ mark }) => mark === initial)?.at;
    if (!at) continue;
    scene.given({ type: "survivorPlaced", model, seat: seats[model] ?? 0, at, facing: facing[model] ?? "E" });
    for (const kind of items[model] ?? ["handgun"]) {
      scene.given({ type: "itemPlaced", item: nextItemId(scene.table, kind), kind, holder: model });
    }
  }
  for (const { mark, at } of marks.filter((each) => each.mark in MONSTERS)) {
    const model = `${MONSTERS[mark]}-${scene.table.monstersMade + 1}`;
    scene.given({ type: "spawned", model, kind: MONSTERS[mark], at, facing: facing[model] ?? "W" });
  }
  scene.given(
    ...Object.entries(wounds).map(([model, taken]) => ({ type: "wounded", model, wounds: taken })),
    ...foes.map(([model, foe]) => ({ type: "engaged", model, foe })),
    { type: "roundStarted", round },
  );
  const first = scene.model(scene.table.survivors[0].id);
  return scene.given({ type: "turnStarted", model: first.id, budget: ap ?? budgetOf(scene.table, first) });
}

/** The drawing as a tile's plan: with every row of edges, and a rim. */
function rowsOf(drawing) {
  const lines = drawing.split("\n").filter((line) => line.trim());
  const indent = Math.min(...lines.map((line) => line.search(/\S/)));
  const rows = [""];
  for (const line of lines.map((each) => each.slice(indent))) {
    if (/^[-dobk ]+$/.test(line)) rows[rows.length - 1] = line;
    else rows.push(line, "");
  }
  const width = Math.max(...rows.map((row) => row.length));
  return rows.map((row) => ` ${row.padEnd(width)} `);
}

/** What a monster paid for, in words: "step 2,1", "open", "force", "attack mara". */
export function actionsOf(events, model) {
  return events
    .filter((event) => event.model === model && event.ap > 0)
    .map(({ type, to, target }) => {
      if (type === "stepped") return `step ${to.x},${to.y}`;
      return { fought: `attack ${target}`, doorWorked: "open", doorAttacked: "force" }[type];
    });
}

/** Faces for attacks in which `dice` dice in all show the same, so that nobody is hurt. */
export function ties(attacks, dice = 3) {
  return times(attacks * dice, () => 3);
}
