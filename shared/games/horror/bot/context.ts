import type { BotInput } from "../../../engine/bot.ts";
import { minBy, must } from "../../../util/collections.ts";
import { scenarioOf } from "../content/scenarios.ts";
import type { Costs, Gun } from "../content/types.ts";
import { gunOf, itemsOf } from "../state/inventory.ts";
import {
  type Monster,
  modelOf,
  monstersOf,
  othersThan,
  seatOf,
  survivorProfile,
  survivorsOf,
} from "../state/models.ts";
import type { Item, Model, Table } from "../state/table.ts";
import type { Horror } from "../types.ts";
import type { Spot } from "./graph.ts";
import { type Floor, floorOf } from "./graph.ts";
import { hitChance } from "./odds.ts";
import type { Temper } from "./weights.ts";

/** What a wound costs, by how many more the survivor can take. */
const FRAILTY = [0, 3.5, 1.7, 1.2, 1];

export function frailtyOf(table: Table, survivor: Model): number {
  return FRAILTY[survivorProfile(table, survivor.id).wounds - survivor.wounds] ?? 1;
}

export interface ReadyGun extends Gun {
  readonly item: string;
  readonly chance: number;
}

function readyGuns(table: Table, kit: readonly Item[]): ReadyGun[] {
  const guns: ReadyGun[] = [];
  for (const item of kit) {
    const gun = !item.jammed && gunOf(table, item);
    if (gun)
      guns.push({
        item: item.id,
        range: gun.range,
        hitsOn: gun.hitsOn,
        wounds: gun.wounds,
        chance: hitChance(gun),
      });
  }
  return guns.sort((a, b) => b.chance - a.chance);
}

/** The table as the survivor whose turn it is sees it. */
export interface Outlook {
  readonly table: Table;
  readonly temper: Temper;
  readonly floor: Floor;
  readonly me: Model;
  readonly here: Spot;
  readonly ap: number;
  readonly costs: Costs;
  readonly frailty: number;
  readonly kit: readonly Item[];
  /** Those that are not jammed, the surest first. */
  readonly guns: readonly ReadyGun[];
  /** The other survivors on the board. */
  readonly mates: readonly Model[];
  /** Those of them that act before the Horde does. */
  readonly yetToAct: readonly Model[];
  /** Those of them that people play. */
  readonly people: readonly Model[];
  /** The same, unless they are its rivals. */
  readonly leaders: readonly Model[];
  readonly isRival: boolean;
  readonly monsters: readonly Monster[];
  /** The other models, by the index of their spots. */
  readonly occupants: readonly (Model | undefined)[];
  readonly pinged: Spot | undefined;
}

export function outlookOf({ table, people, ping }: BotInput<Horror>, temper: Temper): Outlook {
  const { model, ap } = must(table.turn, "turn");
  const me = modelOf(table, model);
  const floor = floorOf(table);
  const survivors = survivorsOf(table);
  const mates = survivors.filter((survivor) => survivor !== me);
  const played = mates.filter(({ id }) => people.some((seat) => seat === seatOf(table, id)));
  const isRival = Boolean(scenarioOf(table.content).seatsShort);
  const kit = itemsOf(table, model);
  const occupants = new Array<Model | undefined>(floor.spots.length);
  for (const other of othersThan(table, me)) occupants[floor.at(other).index] = other;
  return {
    table,
    temper,
    floor,
    me,
    here: floor.at(me),
    ap,
    costs: survivorProfile(table, model).costs,
    frailty: frailtyOf(table, me),
    kit,
    guns: readyGuns(table, kit),
    mates,
    yetToAct: survivors.slice(survivors.indexOf(me) + 1),
    people: played,
    leaders: isRival ? [] : played,
    isRival,
    occupants,
    monsters: monstersOf(table),
    // A ping on furniture, or just beyond a door, means the floor beside it.
    pinged: ping && minBy(floor.spots, ({ x, y }) => Math.hypot(x - ping.x, y - ping.y)),
  };
}
