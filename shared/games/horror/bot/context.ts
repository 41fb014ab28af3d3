import type { BotInput } from "../../../engine/bot.ts";
import { minBy, must } from "../../../util/collections.ts";
import type { Gun } from "../content/cards.ts";
import { areRivals } from "../rules/mission/seats.ts";
import { actingOf } from "../rules/turns.ts";
import { gunOf, itemsOf, shotsLeft } from "../state/inventory.ts";
import {
  apOf,
  costsOf,
  isActing,
  modelOf,
  monstersOf,
  othersThan,
  seatOf,
  survivorProfile,
  survivorsOf,
} from "../state/models.ts";
import type { Item, Model, Table } from "../state/table.ts";
import type { Horror } from "../types.ts";
import { graphOf } from "./graph.ts";
import { hitChance } from "./odds.ts";
import type { Weights } from "./weights.ts";

/** What a wound costs, by how many more the survivor can take. */
const WOUND_COSTS = [0, 3.5, 1.7, 1.2, 1];

export function woundCostOf(table: Table, survivor: Model): number {
  return WOUND_COSTS[survivorProfile(table, survivor.id).wounds - survivor.wounds] ?? 1;
}

export interface ReadyGun extends Gun {
  readonly item: string;
  readonly chance: number;
}

function readyGuns(table: Table, items: readonly Item[]): ReadyGun[] {
  const guns = items.flatMap((item) => {
    const gun = !item.jammed && shotsLeft(table, item) > 0 && gunOf(table, item);
    return gun ? { ...gun, item: item.id, chance: hitChance(gun) } : [];
  });
  return guns.sort((a, b) => b.chance - a.chance);
}

/** The survivor that a seat's bot plays next. */
export function actorOf(table: Table, seat: number): string {
  return must(
    actingOf(table).find((survivor) => survivor.seat === seat),
    "survivor to act",
  ).id;
}

/** What the bot derives from the table once for each decision, for the survivor whose turn it is. */
export type Context = Readonly<ReturnType<typeof contextOf>>;

export function contextOf({ table, seat, people, ping }: BotInput<Horror>, weights: Weights) {
  const model = actorOf(table, seat);
  const ap = must(apOf(table, model), "AP");
  const me = modelOf(table, model);
  const graph = graphOf(table);
  const survivors = survivorsOf(table);
  const teammates = survivors.filter((survivor) => survivor !== me);
  const played = teammates.filter(({ id }) => people.some((seat) => seat === seatOf(table, id)));
  const isRival = areRivals(table);
  const items = itemsOf(table, model);
  const occupants = new Array<Model | undefined>(graph.nodes.length);
  for (const other of othersThan(table, me)) occupants[graph.at(other).index] = other;
  return {
    table,
    weights,
    graph,
    me,
    here: graph.at(me),
    ap,
    costs: costsOf(table, model),
    woundCost: woundCostOf(table, me),
    items,
    /** Those that are not jammed, the likeliest to hit first. */
    guns: readyGuns(table, items),
    /** The other survivors on the board. */
    teammates,
    /** Those of them that act before the Horde does. */
    yetToAct: table.turn
      ? survivors.slice(survivors.indexOf(me) + 1)
      : teammates.filter(({ id }) => isActing(table, id)),
    /** Those of them that people play. */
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
