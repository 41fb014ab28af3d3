import { type Content, numberOf } from "../content/cards.ts";
import type { EventOf } from "../state/events.ts";
import type { Table } from "../state/table.ts";
import { relicsOf, unitOf } from "../state/units.ts";
import type { HivePlay } from "../types.ts";

export function lastDayOfTruce(content: Content): number {
  return numberOf(content, "truceDays");
}

/** Rule 4. */
export function isTruce({ content, day }: Table): boolean {
  return content.options.truce && day <= lastDayOfTruce(content);
}

/** When the truce holds: "on Day 1", or "on Days 1 to 3". */
export function describeTruce(content: Content): string {
  const days = lastDayOfTruce(content);
  return days === 1 ? "on Day 1" : `on Days 1 to ${days}`;
}

/** Rules 14, 22 and 31. */
export function hit(play: HivePlay, blow: Omit<EventOf<"hit">, "type">): void {
  const { id, hits, at } = unitOf(play.table, blow.unit);
  play.emit({ type: "hit", ...blow, hits: Math.min(blow.hits, hits) });
  if (blow.hits < hits) return;

  play.emit({ type: "died", unit: id });
  if (blow.by === undefined) dropRelics(play, id, at);
  else {
    for (const relic of relicsOf(play.table, id)) {
      play.emit({ type: "relicMoved", relic, from: id, to: { holder: blow.by }, how: "looted" });
    }
  }
}

export function dropRelics(play: HivePlay, holder: string, at: number | undefined): void {
  for (const relic of relicsOf(play.table, holder)) {
    play.emit({ type: "relicMoved", relic, from: holder, to: { at }, how: "dropped" });
  }
}

/** Rule 25. */
export function restore(play: HivePlay, unit: string, most: number, by = unit): void {
  const hits = Math.min(most, play.table.content.restoreLimit - unitOf(play.table, unit).hits);
  if (hits > 0) play.emit({ type: "restored", unit, by, hits });
}
