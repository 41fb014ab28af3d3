import { cached } from "../../../util/cache.ts";
import { minBy } from "../../../util/collections.ts";
import type { Effect, EffectOf } from "../content/effects.ts";
import type { Objective, ObjectiveOf } from "../content/mission.ts";
import { roomsOf, tileOf, within } from "../rules/board/rooms.ts";
import { areSettled, isSettled } from "../rules/mission/objectives.ts";
import { siteCard } from "../rules/survivors/sites.ts";
import { cardsLeft, isUsedUp, itemDeck } from "../state/decks.ts";
import { itemsOf } from "../state/inventory.ts";
import { roomAt } from "../state/layout.ts";
import { isShape, monsterProfile } from "../state/models.ts";
import { forParty, seatOf } from "../state/party.ts";
import type { Model, Site } from "../state/table.ts";
import type { Context } from "./context.ts";
import type { DoorSide } from "./doors.ts";
import {
  exitOf,
  fetchGoal,
  holdersOf,
  leaveGoal,
  roomGoal,
  searchGoal,
  unlockGoal,
  waitingGoal,
  workGoal,
} from "./errands.ts";
import type { Goal } from "./itinerary.ts";
import { nearby, nearbyItems } from "./nearby.ts";
import { keysOf, type Source, sourcesFor } from "./needs.ts";
import { sealGoals } from "./sealing.ts";
import { holdOutGoal } from "./waiting.ts";

/** Multiplies the cost of being out of a room that has to be held. */
const HOLD_PULL = 3;
/** The same for the one that a room is waiting for, whose steps are the only ones that count. */
const BEARER_PULL = 2;

/**
 * Works back from an objective to the goals that lead to it now, by backward chaining: a site needs an item, which
 * an effect gives, which another site sets off. With no lead, what is needed is not on the board yet.
 */
export class Leads {
  readonly #context: Context;
  /** What the search under way has looked for. Following each need once ends any cycle, and keeps the search linear. */
  readonly #visited = new Set<string>();

  constructor(context: Context) {
    this.#context = context;
  }

  to(objective: Objective): Goal[] {
    return this.#once(`to ${objective.id}`, () => this.#leadsTo(objective));
  }

  #once(need: string, search: () => Goal[]): Goal[] {
    if (this.#visited.has(need)) return [];
    const isOutermost = this.#visited.size === 0;
    this.#visited.add(need);
    const goals = search();
    if (isOutermost) this.#visited.clear();
    return goals;
  }

  #leadsTo(objective: Objective): Goal[] {
    const context = this.#context;
    const { table, monsters } = context;
    const rooms = "tile" in objective ? roomsOf(table, objective.tile) : [];
    switch (objective.type) {
      case "leave":
        return this.#bring(objective) ?? this.#leave(objective);
      case "take":
        return this.#obtain([objective.item]);
      case "reach": {
        const needsMe = this.#isBrought(objective);
        const pull = needsMe ? BEARER_PULL : 1;
        return this.#bring(objective) ?? rooms.map((room) => ({ ...roomGoal(context, room), needsMe, pull }));
      }
      case "kill":
        return this.#kill(objective.monster);
      case "last":
        return [holdOutGoal(context)];
      case "hold":
        return rooms.map((room) => ({ ...roomGoal(context, room), pull: HOLD_PULL }));
      case "work":
        return this.#work(objective.site);
      case "clear":
        return rooms.flatMap((room) => {
          const inside = within(table, room, monsters);
          return inside.length > 0 ? this.#hunt(inside) : roomGoal(context, room);
        });
      case "seal":
        return rooms.flatMap((room) => sealGoals(context, room, objective.monster));
    }
  }

  /** A key, or else an effect, opens a locked door. */
  through(door: DoorSide, which: "exit" | "interior"): Goal[] {
    const context = this.#context;
    const keys = keysOf(context.table.content);
    if (holdersOf(context, keys).length > 0) return [unlockGoal(context, door)];
    const unlocks = (effect: Effect) =>
      effect.type === "door" &&
      (effect.door === "exit") === (which === "exit") &&
      (effect.state === "open" || effect.state === "closed");
    const leads = this.#once(`through ${which}`, () => [...this.#obtain(keys), ...this.#cause(unlocks)]);
    return leads.map((lead) =>
      lead.purpose === "wait" ? { ...waitingGoal(context, door.node), purpose: "wait" } : lead,
    );
  }

  #leave({ escorting }: ObjectiveOf<"leave">): Goal[] {
    const context = this.#context;
    const { table, me, crew, teammates, graph } = context;
    const exit = exitOf(context);
    const keys = keysOf(table.content);
    if (!exit)
      return holdersOf(context, keys).length > 0 ? [] : this.#obtain(keys).filter(({ purpose }) => !purpose);
    if (exit.state === "locked") return this.through(exit, "exit");
    // The escort leaves after the bystander.
    const charge = teammates.find(({ id }) => id === escorting);
    const isEscort = charge && minBy(crew, (bot) => graph.from(charge).to(graph.at(bot))) === me;
    return [isEscort ? waitingGoal(context, exit.node) : leaveGoal(context, exit)];
  }

  /** The leads to an item or bystander that an objective names, or undefined if the survivors have them. */
  #bring({ carrying, escorting }: ObjectiveOf<"leave" | "reach">): Goal[] | undefined {
    const { table } = this.#context;
    const isHeld = Object.values(table.items).some(({ kind, holder }) => kind === carrying && holder);
    if (carrying && !isHeld) return this.#obtain([carrying]);
    if (!escorting || seatOf(table, escorting) !== undefined) return undefined;
    return this.#cause((effect) => effect.type === "join" && effect.survivor === escorting);
  }

  #isBrought({ carrying, escorting }: ObjectiveOf<"reach">): boolean {
    const { me, items } = this.#context;
    return me.id === escorting || items.some(({ kind }) => kind === carrying);
  }

  #obtain(kinds: readonly string[]): Goal[] {
    return this.#once(`obtain ${kinds}`, () => this.#find(kinds));
  }

  /** From the floor, or else by a search or an effect. */
  #find(kinds: readonly string[]): Goal[] {
    const context = this.#context;
    const { table } = context;
    const isWanted = (kind: string) => kinds.includes(kind);
    const lying = nearbyItems(context, ({ kind }) => isWanted(kind));
    if (lying.length > 0) return lying.map(({ item, ...at }) => fetchGoal(context, item, at));
    const holdsOne = new Map<string, boolean>();
    const marks = Object.values(table.unsearched).filter((mark) => {
      const deck = itemDeck(table, mark);
      return cached(
        holdsOne,
        deck.name,
        () => !isUsedUp(table, deck) && cardsLeft(table, deck).some(isWanted),
      );
    });
    const gives = (effect: Effect) =>
      effect.type === "give"
        ? isWanted(effect.item)
        : effect.type === "cache" && table.content.decks[effect.deck]?.some(isWanted) === true;
    return [...nearby(context, marks).map((mark) => searchGoal(context, mark)), ...this.#cause(gives)];
  }

  #work(kind: string, goalAt = (site: Site) => workGoal(this.#context, site)): Goal[] {
    const { table } = this.#context;
    const sites = Object.values(table.sites).filter((site) => site.kind === kind);
    if (sites.length === 0) return this.#cause((effect) => effect.type === "site" && effect.site === kind);
    const { needs } = siteCard(table, kind);
    return needs && holdersOf(this.#context, [needs]).length === 0
      ? this.#obtain([needs])
      : nearby(this.#context, sites).map(goalAt);
  }

  #hunt(quarry: readonly Model[]): Goal[] {
    return quarry.map((monster) => ({ distances: this.#context.graph.from(monster), gap: 1, quarry }));
  }

  #kill(kind: string | undefined): Goal[] {
    const context = this.#context;
    const { table, monsters } = context;
    if (!kind)
      return this.#hunt(
        monsters.filter((each) => !monsterProfile(table, each.kind).stalks && !isShape(table, each)),
      );
    const banes = monsterProfile(table, kind).stalks?.killedBy;
    if (banes && holdersOf(context, banes).length === 0) return [...this.#obtain(banes), ...this.#trap(kind)];
    const present = monsters.filter((monster) => monster.kind === kind);
    const isArmed = !banes || itemsOf(table, context.me.id).some((item) => banes.includes(item.kind));
    // The others leave a stalker standing for the weapon that kills it.
    if (present.length > 0)
      return isArmed ? this.#hunt(present) : present.map((each) => waitingGoal(context, each));
    const lurkers = table.lurkers.filter((lurker) => lurker.kind === kind);
    if (lurkers.length > 0) return lurkers.map((lurker) => waitingGoal(context, lurker));
    return this.#cause((effect) => effect.type === "spawn" && effect.monsters.includes(kind));
  }

  /** A site that destroys a room's monsters. Its last action waits until the stalker has followed the bots in. */
  #trap(kind: string): Goal[] {
    const context = this.#context;
    const { table, monsters, crew, graph, me } = context;
    const stalkers = monsters.filter((monster) => monster.kind === kind);
    const fallen = table.lurkers.filter((lurker) => lurker.kind === kind && lurker.hasFallen);
    const goalAt = (site: Site): Goal => {
      const { actions, needs, whenDone = [] } = siteCard(table, site.kind);
      const rooms = whenDone.flatMap((effect) =>
        effect.type === "destroy" ? blastOf(context, effect, site) : [],
      );
      const isIn = (square: Model | (typeof fallen)[number]) => rooms.includes(roomAt(table, square));
      const isLast = site.progress + 1 >= forParty(table, actions);
      if (!isLast || [...stalkers, ...fallen].some(isIn))
        return { ...workGoal(context, site), pull: HOLD_PULL };
      const able = needs ? holdersOf(context, [needs]) : crew;
      const isOperator = minBy(able, (bot) => graph.from(site).to(graph.at(bot))) === me;
      const [room] = rooms;
      const post =
        isOperator || room === undefined ? { distances: graph.from(site), gap: 0 } : roomGoal(context, room);
      return { ...post, pull: HOLD_PULL, lured: stalkers };
    };
    return sourcesFor(table, ({ type }) => type === "destroy").flatMap((source) =>
      source.type === "worked" ? this.#work(source.site, goalAt) : this.#follow(source),
    );
  }

  #cause(isWanted: (effect: Effect) => boolean): Goal[] {
    return sourcesFor(this.#context.table, isWanted).flatMap((source) => this.#follow(source));
  }

  #follow(source: Source): Goal[] {
    const { after } = source;
    return after && !areSettled(this.#context.table, [after]) ? this.meet(after) : this.#setOff(source);
  }

  #setOff(source: Source): Goal[] {
    const context = this.#context;
    const { table } = context;
    switch (source.type) {
      case "worked":
        return this.#once(`work ${source.site}`, () => this.#work(source.site));
      case "entered":
        return roomsOf(table, source.tile).flatMap((room) =>
          room > 0 && !table.entered.includes(room) ? roomGoal(context, room) : [],
        );
      case "taken":
        return holdersOf(context, [source.item]).length > 0 ? [] : this.#obtain([source.item]);
      case "killed":
        return this.#once(`kill ${source.monster}`, () => this.#kill(source.monster));
      case "met":
        return this.meet(source.objective);
      case "round":
        if (source.since && !(source.since in table.met)) return this.meet(source.since);
        return table.round - (table.met[source.since ?? ""] ?? 0) < source.round
          ? [holdOutGoal(context)]
          : [];
      case "dread":
        return table.dreadPeak < forParty(table, source.level) ? [holdOutGoal(context)] : [];
      default:
        return [];
    }
  }

  /** An objective that may be optional, hidden or waiting for others. */
  meet(id: string): Goal[] {
    return this.#once(`meet ${id}`, () => this.#open(id));
  }

  #open(id: string): Goal[] {
    const { table } = this.#context;
    const unsettled = table.content.mission.objectives.filter((each) => !isSettled(table, each));
    const objective = unsettled.find((each) => each.id === id);
    if (!objective) return [];
    if (objective.isHidden && !(id in table.added))
      return this.#cause((effect) => effect.type === "objective" && effect.objective === id);
    const before = unsettled.filter((each) => objective.after?.includes(each.id));
    return before.length > 0 ? before.flatMap((each) => this.meet(each.id)) : this.to(objective);
  }
}

/** The rooms that a site's effect is sure to strike. */
function blastOf({ table }: Context, { room }: EffectOf<"destroy">, site: Site): number[] {
  if (typeof room === "object") return roomsOf(table, room.tile);
  const here = roomAt(table, site);
  if (room === "here") return [here];
  const { x, y } = tileOf(table, here).cell;
  const isBeside = (other: number) =>
    Math.hypot(tileOf(table, other).cell.x - x, tileOf(table, other).cell.y - y) === 1;
  return room === "beside" ? roomsOf(table).filter(isBeside) : roomsOf(table);
}
