import { decide, start } from "../../shared/engine/play.ts";
import { horror } from "../../shared/games/horror/game.ts";
import { apOf, budgetOf, isActing } from "../../shared/games/horror/state/ap.ts";
import { isHordeIntent } from "../../shared/games/horror/state/intents.ts";
import { itemsOf, nextItemId } from "../../shared/games/horror/state/inventory.ts";
import { survivorsOf } from "../../shared/games/horror/state/models.ts";
import { seatOf } from "../../shared/games/horror/state/party.ts";
import { planOf, TILE_SIZE } from "../../shared/games/horror/state/plan.ts";
import { times } from "../../shared/util/collections.ts";
import { mergePatch } from "../../shared/util/merge-patch.ts";
import { ForcedDice } from "./dice.ts";
import { Scene } from "./scene.ts";

export { ofType } from "./scene.ts";

/** In turn order. */
const SURVIVORS = { M: "mara", I: "ines", T: "teo", J: "juno", W: "walt", S: "sasha" };
const MONSTERS = { Z: "zombie", F: "fastZombie", H: "hound", B: "bioWeapon", Q: "shape" };

/** The content of a scenario, with JSON Merge Patches of the whole, of its rules and of its mission. */
export function contentWith({ scenario, difficulty, tiles, content, rules, mission } = {}) {
  return [content, { rules, mission }].reduce(
    (whole, patch) => mergePatch(whole, patch),
    horror.content({ scenario, difficulty, tiles }),
  );
}

export class HorrorScene extends Scene {
  /** The model whose turn it is or, in the survivors' phase, the first that is not done. */
  get actor() {
    return this.table.turn?.model ?? this.table.survivors.find(({ id }) => isActing(this.table, id))?.id;
  }

  get ap() {
    return this.apOf(this.actor);
  }

  apOf(id) {
    return apOf(this.table, id);
  }

  model(id) {
    return this.table.models[id];
  }

  kindsHeld(id) {
    return itemsOf(this.table, id).map(({ kind }) => kind);
  }

  /** Ends turns until the Horde has played. Gives the events of the last. */
  endRound(faces = []) {
    const { survivors, turn } = this.table;
    const last = survivors.findLast(({ id, fate }) =>
      turn ? fate === "inside" : isActing(this.table, id),
    ).id;
    while (this.actor !== last) this.act({ type: "endTurn" });
    return this.act({ type: "endTurn" }, faces);
  }

  /** The model is the actor, unless named. An item may be named by its kind. */
  decide(partial, dice, seat) {
    const hasModel = ["command", "choosePrey"].includes(partial.type) || !isHordeIntent(partial);
    const intent = { ...(hasModel && { model: this.actor ?? "nobody" }), ...partial };
    if (intent.item) {
      const mine = ({ holder }) => (intent.type === "pickUp" ? !holder : holder === intent.model);
      const item = Object.values(this.table.items).find((each) => each.kind === intent.item && mine(each));
      intent.item = item?.id ?? intent.item;
    }
    return decide(horror, this.table, seat ?? seatOf(this.table, intent.model) ?? 0, intent, dice);
  }
}

/** A real match at its first turn, with the `events` of its set-up. Takes the options of `contentWith`. */
export function newMatch(lineups = [["mara", "ines"]], { tops = {}, faces = [], ...options } = {}) {
  const { table, events } = start(horror, contentWith(options), lineups, new ForcedDice(faces, tops));
  return Object.assign(new HorrorScene(horror, table, tops), { events });
}

/**
 * A position, at the first survivor's turn or the start of their phase. Squares and the edges between them take
 * turns across; a row of edges may be left out.
 *
 *     M . .d. Z      M I T J W S  survivors by initial, facing east
 *     - o            Z F H B Q    monsters and a Shape, facing west, numbered in reading order: "zombie-1"
 *     . X ?|. z      X solid, ? search, z spawn; | and - walls; d o b k closed, open, blocked, locked
 *
 * `facing`, `wounds`, `items` and `seats` go by model id, and `ap` may; `foes` lists pairs in hand-to-hand. `legend`
 * gives more letters to survivors or kinds of monster, and `lit` turns the lights on. The rest are `contentWith`'s.
 */
export function position(drawing, options = {}) {
  const { facing = {}, wounds = {}, items = {}, seats = {}, foes = [], round = 1, ap, lit, tops } = options;
  const legend = { ...SURVIVORS, ...MONSTERS, ...options.legend };
  const rows = rowsOf(drawing);
  const marks = rows.flatMap((row, down) =>
    [...row].map((mark, across) => ({ id: legend[mark], at: { x: (across - 1) / 2, y: (down - 1) / 2 } })),
  );
  const content = contentWith(options);
  const scene = boardOf(
    content,
    rows.map((row) => row.replace(/./g, (mark) => (mark in legend ? "." : mark))),
    tops,
  );
  const isSurvivor = (id) => id in content.survivors;

  for (const model of Object.values(legend).filter(isSurvivor)) {
    const at = marks.find(({ id }) => id === model)?.at;
    if (!at) continue;
    const isBystander = content.survivors[model].bystander !== undefined;
    const type = isBystander ? "survivorJoined" : "survivorPlaced";
    scene.given({ type, model, seat: seats[model] ?? 0, at, facing: facing[model] ?? "E" });
    for (const kind of items[model] ?? (isBystander ? [] : ["handgun"])) {
      scene.given({ type: "itemPlaced", item: nextItemId(scene.table, kind), kind, holder: model });
    }
  }
  for (const { id: kind, at } of marks.filter(({ id }) => id && !isSurvivor(id))) {
    const model = `${kind}-${scene.table.monstersMade + 1}`;
    scene.given({ type: "spawned", model, kind, at, facing: facing[model] ?? "W" });
  }
  scene.given(
    ...Object.entries(wounds).map(([model, taken]) => ({ type: "wounded", model, wounds: taken })),
    ...foes.map(([model, foe]) => ({ type: "engaged", model, foe })),
    ...(lit ? [{ type: "lightsSet", rooms: [...scene.table.tiles.keys()], on: true }] : []),
    { type: "roundStarted", round },
  );
  const budgets = survivorsOf(scene.table).map((model) => [
    model.id,
    (typeof ap === "number" ? ap : ap?.[model.id]) ?? budgetOf(scene.table, model),
  ]);
  const [[model, budget]] = budgets;
  return scene.given(
    content.rules.actTogether
      ? { type: "phaseStarted", budgets: Object.fromEntries(budgets) }
      : { type: "turnStarted", model, budget },
  );
}

/** A board of one tile with that plan. A door in a cell with no tile would draw one, so blanks cover any more cells. */
function boardOf(content, plan, tops) {
  const look = { floor: "concrete", colour: "#35373a" };
  const tiles = {
    ...content.tiles,
    position: { name: "Position", look, ...content.tiles.position, plan },
    blank: { name: "Blank", look, plan: [] },
  };
  const scene = new HorrorScene(horror, horror.emptyTable({ ...content, tiles }), tops);
  const cells = Math.ceil(Math.max(plan.length, plan[0].length) / 2 / TILE_SIZE);
  for (let index = 0; index < cells * cells; index++) {
    const cell = { x: index % cells, y: Math.floor(index / cells) };
    const tile = { card: index === 0 ? "position" : "blank", cell, turns: 0 };
    const { doors, searches } = planOf(scene.table.content, tile);
    scene.given({ type: "tileLaid", tile, doors, searches });
  }
  return scene;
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
