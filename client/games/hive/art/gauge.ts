import { roleCardOf } from "../../../../shared/games/hive/state/stacks.ts";
import type { Table, Unit } from "../../../../shared/games/hive/state/table.ts";
import { ACCENT, BAD, GOOD } from "../../../board/canvas/palette.ts";

/** A unit's Hits as a bar, with one cell for each that it began with. */
export interface Gauge {
  readonly hits: number;
  readonly most: number;
  /** The Hits at which it can do less than with one more. A notch follows each of those cells. */
  readonly notches: readonly number[];
  /** One colour for the whole bar, which changes at each notch. */
  readonly colour: string;
}

export function gaugeOf({ content }: Table, unit: Unit): Gauge {
  const { npcHits, options, hitsFor, monsterAttacksFrom } = content;
  const [{ hits, role }, card] = [unit, roleCardOf(content, unit)];
  const colour = hits >= hitsFor.any ? GOOD : hits >= hitsFor.simple ? ACCENT : BAD;
  if (card) return { hits, colour, most: card.hits, notches: [hitsFor.simple - 1, hitsFor.any - 1] };
  return role === "npc"
    ? { hits, colour, most: npcHits, notches: [] }
    : { hits, colour, most: options.monster, notches: [monsterAttacksFrom - 1] };
}
