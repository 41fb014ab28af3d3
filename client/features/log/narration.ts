import type { Game, GameTypes, LogLine } from "../../../shared/engine/game.ts";
import type { BoardSession } from "../../board/game-view.ts";

/** Actions that follow each other closely, as a bot's do, are announced together. */
const BATCH_MS = 400;
const MAX_LINES = 5;

const WEIGHTS: Readonly<Record<LogLine["tone"], number>> = {
  heading: 2,
  bad: 2,
  good: 1,
  plain: 0,
  minor: 0,
};

/** The lines to read aloud, in order. If there are too many, the most serious and the latest are kept. */
export function summarise(lines: readonly LogLine[]): string[] {
  const news = lines.filter(({ tone }) => tone !== "minor");
  const kept = new Set(news.toSorted((a, b) => WEIGHTS[a.tone] - WEIGHTS[b.tone]).slice(-MAX_LINES));
  const told = news
    .filter((line) => kept.has(line))
    .map(({ text, tone }) => (tone === "heading" ? `${text}.` : text));
  return news.length > told.length ? [...told, `${news.length - told.length} more in the log.`] : told;
}

/** Announces a match's events, and the start of this player's turn. Returns a function that stops it. */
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
    // Taking back "Done" joins a turn that is under way: nobody hands it over, and nothing else happens.
    const rejoins =
      fresh.every(({ tone }) => tone === "minor") &&
      game.seatsToAct(before).every((seat) => game.seatsToAct(after).includes(seat));
    // A solo player is always to act, so each new round counts as the start of their turn.
    turnBegan ||= (!waitsForMe(before) && !rejoins) || fresh.some(({ tone }) => tone === "heading");
    timer ??= setTimeout(tell, BATCH_MS);
  });
  return () => {
    stop();
    clearTimeout(timer);
  };
}
