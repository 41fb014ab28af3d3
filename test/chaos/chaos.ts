import { setTimeout as delay } from "node:timers/promises";
import { withPreview } from "../../shared/games/horror/rules/actions.ts";
import { pick, seededRandom } from "../support/dice.ts";
import { MATCHES, nextMove } from "../support/matches.ts";
import { anyIntent } from "../support/properties.ts";
import { Party } from "./party.ts";
import { Supervisor } from "./supervisor.ts";

const SET_UPS = Object.entries(MATCHES).flatMap(([game, { setUps }]) =>
  setUps.map((each) => ({ game, ...each })),
);
const [, daily] = MATCHES.hive.setUps;

/** One match of each kind is in play at all times. At the daily pace, several seats act at once. */
export const MATCH_SET_UPS = [
  ...SET_UPS,
  { game: "hive", ...daily, options: { ...daily.options, pace: "daily", earlyDays: true, dayLimit: 10 } },
  {
    game: "hive",
    ...MATCHES.hive.setUps[0],
    options: { teams: 2, pace: "daily", earlyDays: true, dayLimit: 10 },
  },
];

const MAX_TURNS_BETWEEN_KILLS = 200;
const MAX_DELAY_MS = 20;
const MAX_REFUSALS_IN_A_ROW = 20;
const UNDO_CHANCE = 0.1;
const ANY_INTENT_CHANCE = 0.3;

/** Plays matches while killing the server, then plays them to their ends. Gives the parties that played. */
export async function playThroughKills(program, env, { kills, seed }) {
  const supervisor = new Supervisor(program, env);
  const parties = [];
  let onTurn = () => {};

  async function keepPlaying(setUp, random) {
    do {
      const party = await Party.open(supervisor, setUp);
      parties.push(party);
      await party.start();
      await playOut(party, supervisor, random, () => onTurn());
      await party.leave();
    } while (supervisor.kills < kills);
  }

  // Counting turns gives a slow machine as much play as a fast one. The delay lands the kill in mid-write.
  async function keepKilling(random) {
    while (supervisor.kills < kills) {
      await supervisor.server;
      let turns = Math.floor(random() * MAX_TURNS_BETWEEN_KILLS);
      while (turns-- > 0) await new Promise((resolve) => (onTurn = resolve));
      await delay(random() * MAX_DELAY_MS);
      await supervisor.restart();
    }
  }

  const randomFor = (part) => seededRandom(seed * (MATCH_SET_UPS.length + 1) + part);
  await Promise.all([
    keepKilling(randomFor(MATCH_SET_UPS.length)),
    ...MATCH_SET_UPS.map((setUp, index) => keepPlaying(setUp, randomFor(index))),
  ]);
  await (await supervisor.server).kill("SIGTERM");
  return { kills: supervisor.kills, parties };
}

async function playOut(party, supervisor, random, onTurn) {
  let { kills } = supervisor;
  while (!party.isOver) {
    const answers = await Promise.all(
      turnOf(party, random).map(({ seat, intent }) => party.ask(seat, intent)),
    );
    onTurn();
    const latest = party.commands.slice(-MAX_REFUSALS_IN_A_ROW);
    if (latest.filter(isRefused).length === MAX_REFUSALS_IN_A_ROW) {
      throw new Error(`The match ${party.code} is stuck: ${answers.at(-1).refusal.message}`);
    }
    if (kills === supervisor.kills) continue;
    // Few kills fall between a write and its answer, so an answered command is sent again as if one had.
    kills = supervisor.kills;
    const again = pick(
      latest.filter((command) => !isRefused(command)),
      random,
    );
    if (again) await party.send(again);
  }
}

const isRefused = ({ answers }) => answers.some(({ refusal }) => refusal);

export function turnOf({ game, table, view }, random) {
  if (view.undoSeat !== undefined && random() < UNDO_CHANCE) return [{ seat: view.undoSeat }];
  const seats = game.seatsToAct(table);
  if (table.content.rules?.actTogether) return seats.map((seat) => nightfallMove(game, table, seat, random));
  if (seats.length === 1) return [nextMove(game, table, random)];
  return seats.map((seat) => ({ seat, intent: MATCHES[game.id].player(table, seat, random) }));
}

/** Now and then an intent of any type, so that rare ones are played too. Its preview lets it race the others. */
function nightfallMove(game, table, seat, random) {
  const intent =
    random() < ANY_INTENT_CHANCE
      ? anyIntent(game, table, seat, random)
      : MATCHES[game.id].player(table, seat, random);
  return { seat, intent: withPreview(table, seat, intent) };
}
