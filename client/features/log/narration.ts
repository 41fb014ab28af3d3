import type { Game, GameTypes, LogLine } from "../../../shared/engine/game.ts";
import type { BoardSession } from "../../board/game-view.ts";

/** Actions that follow each other closely, as a bot's do, are told together. */
const BATCH_MS = 400;
const MAX_LINES = 5;

const WEIGHTS: Readonly<Record<LogLine["tone"], number>> = {
  heading: 2,
  bad: 2,
  good: 1,
  plain: 0,
  minor: 0,
};

/** The lines that are worth a listener's time, in their order. Of too many, the gravest and latest are kept. */
export function summarise(lines: readonly LogLine[]): string[] {
  const news = lines.filter(({ tone }) => tone !== "minor");
  const kept = new Set(news.toSorted((a, b) => WEIGHTS[a.tone] - WEIGHTS[b.tone]).slice(-MAX_LINES));
  const told = news
    .filter((line) => kept.has(line))
    .map(({ text, tone }) => (tone === "heading" ? `${text}.` : text));
  return news.length > told.length ? [...told, `${news.length - told.length} more in the log.`] : told;
}

/** Tells what happens in a match, and when it comes round to this player. Returns the way to stop. */
export function narrate(
  game: Game,
  session: BoardSession<GameTypes>,
  say: (words: string) => void,
): () => void {
  const waitsForMe = (table: GameTypes["table"]) =>
    game.seatsToAct(table).some((seat) => seat === session.mySeat.peek());
  const lines: LogLine[] = [];
  let turnBegan = waitsForMe(session.table.peek());
  let timer: ReturnType<typeof setTimeout> | undefined = setTimeout(tell, BATCH_MS);

  function tell() {
    const words = summarise(lines.splice(0));
    if (turnBegan && waitsForMe(session.table.peek())) words.push("Your turn.");
    [turnBegan, timer] = [false, undefined];
    if (words.length > 0) say(words.join(" "));
  }

  const stop = session.onChange(({ before, events, after }) => {
    const fresh = events.flatMap((event) => game.describe(event, after) ?? []);
    lines.push(...fresh);
    // Someone who plays alone is waited for all along, and their turn comes with each new round.
    turnBegan ||= !waitsForMe(before) || fresh.some(({ tone }) => tone === "heading");
    timer ??= setTimeout(tell, BATCH_MS);
  });
  return () => {
    stop();
    clearTimeout(timer);
  };
}
