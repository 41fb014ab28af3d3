import type { LogLine } from "../../../../shared/engine/game.ts";
import { horror } from "../../../../shared/games/horror/game.ts";
import type { GameEvent } from "../../../../shared/games/horror/state/events.ts";
import { isMonsterId } from "../../../../shared/games/horror/state/ids.ts";
import { cardOf } from "../../../../shared/games/horror/state/plan.ts";
import type { Table } from "../../../../shared/games/horror/state/table.ts";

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
