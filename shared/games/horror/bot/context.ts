import type { BotInput } from "../../../engine/bot.ts";
import { minBy, must } from "../../../util/collections.ts";
import { areRivals } from "../rules/mission/seats.ts";
import { bladeOf, blowOf } from "../rules/survivors/hand-to-hand.ts";
import { actingOf } from "../rules/turns.ts";
import { apOf, costsOf, isActing } from "../state/ap.ts";
import { checkHandsFree, itemsOf } from "../state/inventory.ts";
import {
  isBystander,
  isDown,
  modelOf,
  monstersOf,
  othersThan,
  standingOf,
  survivorProfile,
  survivorsOf,
} from "../state/models.ts";
import { seatOf } from "../state/party.ts";
import type { Model, Table } from "../state/table.ts";
import type { Horror } from "../types.ts";
import { graphOf } from "./graph.ts";
import { readyGuns } from "./guns.ts";
import { hasteOf, hurried } from "./pace.ts";
import { type Style, weightsFor } from "./weights.ts";

/** What a wound costs, by how many more the survivor can take. */
const WOUND_COSTS = [3.5, 3.5, 1.7, 1.2, 1];
/** Multiplies that for one whose death loses the mission. */
const PROTECTED_FACTOR = 2;

export function isProtected({ content }: Table, { id }: Model): boolean {
  return content.mission.losing.protect?.includes(id) === true;
}

export function woundCostOf(table: Table, survivor: Model): number {
  const cost = WOUND_COSTS[survivorProfile(table, survivor.id).wounds - survivor.wounds] ?? 1;
  return isProtected(table, survivor) ? cost * PROTECTED_FACTOR : cost;
}

/** The survivor that a seat's bot plays next. Bystanders and the fallen wait to see what the others do. */
export function actorOf(table: Table, seat: number): string {
  const own = actingOf(table).filter((survivor) => survivor.seat === seat);
  const placeOf = (id: string) =>
    table.drawn?.model === id ? -1 : Number(isBystander(table, id) || isDown(modelOf(table, id)));
  return must(
    minBy(own, ({ id }) => placeOf(id)),
    "survivor to act",
  ).id;
}

/** What the bot derives from the table once for each decision, for the survivor that it plays. */
export type Context = Readonly<ReturnType<typeof contextOf>>;

export function contextOf({ table, seat, people, ping, order }: BotInput<Horror>, style: Style) {
  const model = actorOf(table, seat);
  const me = modelOf(table, model);
  const graph = graphOf(table);
  const usual = weightsFor(table.content.rules, style);
  const haste = Math.max(usual.leastHaste, hasteOf(table));
  const weights = hurried(table, usual, haste);
  const survivors = survivorsOf(table);
  const teammates = survivors.filter((survivor) => survivor !== me);
  const able = standingOf(table).filter(({ id }) => !isBystander(table, id));
  const played = able.filter((each) => each !== me && people.some((seat) => seat === seatOf(table, each.id)));
  const isRival = areRivals(table);
  const items = itemsOf(table, model);
  const canFight = able.includes(me) && !checkHandsFree(table, me);
  const occupants = new Array<Model | undefined>(graph.nodes.length);
  for (const other of othersThan(table, me)) occupants[graph.at(other).index] = other;
  return {
    table,
    seat,
    weights,
    haste,
    order,
    graph,
    me,
    here: graph.at(me),
    ap: must(apOf(table, model), "AP"),
    costs: costsOf(table, model),
    woundCost: woundCostOf(table, me),
    items,
    /** Whether it can do more than move, and whether its hands are free for a weapon too. */
    isAble: able.includes(me),
    canFight,
    guns: canFight ? readyGuns(table, items, weights) : [],
    /** The kind of item that it fights with, and the wounds of a blow. */
    blade: bladeOf(table, me)?.kind,
    blow: blowOf(table, me),
    /** The other survivors on the board. */
    teammates,
    /** Those of them that can fight before the Horde acts. */
    yetToAct: table.turn
      ? able.slice(able.indexOf(me) + 1)
      : able.filter((each) => each !== me && isActing(table, each.id)),
    /** The able survivors that bots play, in turn order. */
    crew: able.filter((each) => !played.includes(each)),
    /** Those that people play. */
    people: played,
    /** The same, unless they are its rivals. */
    leaders: isRival ? [] : played,
    isRival,
    /** The other models, by the index of their nodes. */
    occupants,
    monsters: monstersOf(table),
    // A ping on furniture, or just beyond a door, means the floor beside it.
    pinged: ping && minBy(graph.nodes, ({ x, y }) => Math.hypot(x - ping.x, y - ping.y)),
  };
}
