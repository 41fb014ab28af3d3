import { SERVER } from "../../shared/engine/game.ts";
import { decide, start } from "../../shared/engine/play.ts";
import { hive } from "../../shared/games/hive/game.ts";
import { findUnit, relicsOf } from "../../shared/games/hive/state/units.ts";
import { ForcedDice } from "./dice.ts";
import { Scene } from "./scene.ts";

/** From "heavy sniper attacker": a role, then its picks. */
export function build(words) {
  const [role, ...picks] = words.split(" ");
  return { role, picks };
}

export function gang(name, builds = ["leader", "heavy", "ganger"], infiltrates = false) {
  const members = builds.map((words, index) => ({ name: `${name} ${"ABC"[index]}`, ...build(words) }));
  return { name, emblem: "skull", members, infiltrates };
}

export const SPYRERS = gang("Spyre", ["spyrer charger attacker", "spyrer sniper devourer"]);

class HiveScene extends Scene {
  unit(id) {
    return findUnit(this.table, id);
  }

  hits(...ids) {
    return ids.map((id) => this.unit(id).hits);
  }

  actions(...ids) {
    return ids.map((id) => this.unit(id).actions);
  }

  relics(id) {
    return relicsOf(this.table, id);
  }

  get winners() {
    return hive.result(this.table)?.winners;
  }

  /** Each team takes the location given for its turn. */
  deploy(...locations) {
    for (const at of locations) this.act({ type: "deploy", at });
    return this;
  }

  /** Plays intents that roll no dice. Gives whose turn it is after each. */
  turnsAfter(...wishes) {
    return wishes.map((wish) => {
      this.act(wish);
      return this.table.turn;
    });
  }

  /** Unless `by` names a seat, it is the server's at midnight, else the unit's, else the one to act. */
  decide({ by, ...wish }, dice, seat = by) {
    const usual = wish.type === "endDay" ? SERVER : (this.unit(wish.unit)?.team ?? this.table.turn ?? 0);
    return decide(hive, this.table, seat ?? usual, hive.intent.parse(wish), dice);
  }
}

/** A real match before anyone deploys. Seats keep their order and the Monster is in 0, unless `tops` differ. */
export function newMatch(gangs, options = {}, tops = {}) {
  const content = hive.content(hive.options.parse(options));
  return new HiveScene(hive, start(hive, content, gangs, new ForcedDice([], tops)).table);
}

/**
 * A position on Day 3 at the daily pace, with no house option on. Units come in unit order:
 *
 *     { a1: "heavy sniper @2 3h +raider", m: "monster @0" }
 *
 * The first letter of an id is its team, "a" being seat 0. After the role and picks come its location, its
 * Hits unless full, and its Relics. `lying` maps Relics to locations, and the rest are the host's options.
 */
export function position(units, { lying = {}, ring = 7, day = 3, ...options } = {}) {
  const content = hive.content(hive.options.parse({ pace: "daily", truce: false, quake: false, ...options }));
  const relics = Object.fromEntries(Object.entries(lying).map(([relic, at]) => [relic, { at }]));
  const placed = Object.entries(units).map(([id, words]) => {
    const { role, picks } = build(words.split(" @")[0]);
    for (const [, relic] of words.matchAll(/\+(\w+)/g)) relics[relic] = { holder: id };
    const hits = Number(/(\d+)h/.exec(words)?.[1] ?? content.roles[role]?.hits ?? 5);
    const team = role === "monster" ? undefined : "abcd".indexOf(id[0]);
    return { id, name: id, team, role, picks, hits, at: Number(/@(\d+)/.exec(words)[1]), actions: 1 };
  });
  const order = [...new Set(placed.flatMap(({ team }) => team ?? []))];
  const team = { name: "Team", emblem: "skull", infiltrates: false, dealt: 0, passed: false };
  return new HiveScene(hive, hive.emptyTable(content)).given(
    { type: "begun", ring, order, teams: order.map(() => team), units: placed, relics },
    { type: "dayStarted", day },
    { type: "turnGiven", team: content.options.pace === "live" ? order[0] : undefined },
  );
}

const forms = (words) => words.split(" ").filter(Boolean);

/** `use` is forms with spaces between: "attacker! charger". */
export function attack(unit, targets, use = "", { before = [], after = [] } = {}) {
  return { type: "act", unit, use: forms(use), before, targets: [targets].flat(), after };
}

export function move(unit, path, use = "") {
  return attack(unit, [], use, { before: [path].flat() });
}

export function order(unit, targets, use = "leader") {
  return { type: "order", unit, use: forms(use), targets: [targets].flat() };
}

export function treat(unit, target, use = "medic") {
  return { type: "treat", unit, use: forms(use), target };
}

export const PASS = { type: "pass" };
export const MIDNIGHT = { type: "endDay" };
