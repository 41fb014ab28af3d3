import { signal } from "@preact/signals";
import type { LogLine } from "../../../../shared/engine/game.ts";
import { horror } from "../../../../shared/games/horror/game.ts";
import type { GameEvent } from "../../../../shared/games/horror/state/events.ts";
import { isMonsterId } from "../../../../shared/games/horror/state/ids.ts";
import { cardOf } from "../../../../shared/games/horror/state/plan.ts";
import type { Table } from "../../../../shared/games/horror/state/table.ts";

const MOST_SHOWN = 3;
/** One that is older than this makes way for any new one. */
const STALE_MS = 10_000;
/** A press sooner than this was meant for the board, and leaves an announcement to be read. */
const READING_MS = 2_500;

export interface Announcement extends Pick<LogLine, "text" | "tone"> {
  readonly title?: string;
}

/** Events that change the match for everyone, and that the board alone does not explain. */
const ANNOUNCED = new Set<GameEvent["type"]>([
  "said",
  "threatSpent",
  "stalkerHeard",
  "stalkerCame",
  "stalkerFell",
  "stalkerDestroyed",
  "wentDown",
  "survivorJoined",
  "objectiveAdded",
  "objectiveMet",
  "cachePlaced",
  "collapsed",
]);

export function announcementOf(event: GameEvent, table: Table): Announcement | undefined {
  const { content } = table;
  if (event.type === "eventTurned") {
    const card = content.events[event.card];
    return card && { title: card.name, text: card.text, tone: "bad" };
  }
  if (event.type === "tileLaid") {
    const { name, text } = cardOf(content, event.tile.card);
    return text ? { title: name, text, tone: "plain" } : undefined;
  }
  // Rule 53: where deaths are counted, each is everyone's business.
  const isLoss = event.type === "died" && !isMonsterId(event.model) && content.rules.down !== undefined;
  // A Shape that was nothing leaves nothing on the board to say so.
  const isRelief = event.type === "shapeRevealed" && content.shapes[event.card]?.monsters.length === 0;
  const line = isLoss || isRelief || ANNOUNCED.has(event.type) ? horror.describe(event, table) : undefined;
  return line && { text: line.text, tone: line.tone };
}

/** The latest announcements. They have no timer, so a player who looked away still finds them. */
export class Announcements {
  readonly shown = signal<readonly (Announcement & { readonly at: number })[]>([]);

  add(events: readonly GameEvent[], table: Table, at = performance.now()): void {
    const added = events
      .flatMap((event) => announcementOf(event, table) ?? [])
      .map((each) => ({ ...each, at }));
    const recent = this.shown.peek().filter((each) => at - each.at < STALE_MS);
    if (added.length > 0) this.shown.value = [...recent, ...added].slice(-MOST_SHOWN);
  }

  /** Takes away those that there has been time to read. */
  dismiss(now = performance.now()): void {
    const unread = this.shown.peek().filter(({ at }) => now - at < READING_MS);
    if (unread.length < this.shown.peek().length) this.shown.value = unread;
  }
}
