import { setTimeout as delay } from "node:timers/promises";
import { pick, seededRandom } from "../support/dice.ts";
import { MATCHES, nextMove } from "../support/matches.ts";
import { Party } from "./party.ts";
import { Host } from "./supervisor.ts";

const SET_UPS = Object.entries(MATCHES).flatMap(([game, { setUps }]) =>
  setUps.map((each) => ({ game, ...each })),
);
const [, daily] = MATCHES.hive.setUps;

/** One table of each kind is in play at all times. At the daily pace, several seats act at once. */
export const TABLES = [
  ...SET_UPS,
  { game: "hive", ...daily, options: { ...daily.options, pace: "daily", earlyDays: true, dayLimit: 10 } },
  {
    game: "hive",
    ...MATCHES.hive.setUps[0],
    options: { teams: 2, pace: "daily", earlyDays: true, dayLimit: 10 },
  },
];

const MOST_TURNS_BETWEEN_KILLS = 200;
const MOST_DELAY_MS = 20;
const MOST_REFUSALS_IN_A_ROW = 20;
const UNDO_CHANCE = 0.1;

/** Plays matches while killing the server, then plays them to their ends. Gives the parties that played. */
export async function playThroughKills(program, env, { kills, seed }) {
  const host = new Host(program, env);
  const parties = [];
  let onTurn = () => {};

  async function keepPlaying(setUp, random) {
    do {
      const party = await Party.open(host, setUp);
      parties.push(party);
      await party.start();
      await playOut(party, host, random, () => onTurn());
      await party.leave();
    } while (host.kills < kills);
  }

  // Counting turns gives a slow machine as much play as a fast one. The delay lands the kill in mid-write.
  async function keepKilling(random) {
    while (host.kills < kills) {
      await host.life;
      let turns = Math.floor(random() * MOST_TURNS_BETWEEN_KILLS);
      while (turns-- > 0) await new Promise((resolve) => (onTurn = resolve));
      await delay(random() * MOST_DELAY_MS);
      await host.restart();
    }
  }

  const randomFor = (part) => seededRandom(seed * (TABLES.length + 1) + part);
  await Promise.all([
    keepKilling(randomFor(TABLES.length)),
    ...TABLES.map((setUp, index) => keepPlaying(setUp, randomFor(index))),
  ]);
  await (await host.life).kill("SIGTERM");
  return { kills: host.kills, parties };
}

async function playOut(party, host, random, onTurn) {
  let { kills } = host;
  while (!party.isOver) {
    const answers = await Promise.all(
      turnOf(party, random).map(({ seat, intent }) => party.ask(seat, intent)),
    );
    onTurn();
    const latest = party.wishes.slice(-MOST_REFUSALS_IN_A_ROW);
    if (latest.filter(isRefused).length === MOST_REFUSALS_IN_A_ROW) {
      throw new Error(`The match ${party.code} is stuck: ${answers.at(-1).refusal.message}`);
    }
    if (kills === host.kills) continue;
    // Few kills fall between a write and its answer, so an answered wish is sent again as if one had.
    kills = host.kills;
    const again = pick(
      latest.filter((wish) => !isRefused(wish)),
      random,
    );
    if (again) await party.send(again);
  }
}

const isRefused = ({ answers }) => answers.some(({ refusal }) => refusal);

export function turnOf({ game, table, view }, random) {
  if (view.undoSeat !== undefined && random() < UNDO_CHANCE) return [{ seat: view.undoSeat }];
  const seats = game.seatsToAct(table);
  if (seats.length === 1) return [nextMove(game, table, random)];
  return seats.map((seat) => ({ seat, intent: MATCHES[game.id].player(table, seat, random) }));
}
