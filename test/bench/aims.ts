import { availableParallelism } from "node:os";
import { parseArgs } from "node:util";
import { Pool } from "../../server/features/bots/pool.ts";
import { tally, wilsonInterval } from "../../shared/engine/simulation/tally.ts";
import { PACKS } from "../../shared/games/horror/packs/catalogue.ts";
import { MAX_LENGTH, MIN_LENGTH } from "../../shared/games/horror/packs/options.ts";
import { times } from "../../shared/util/collections.ts";

// Measures each aim of Nightfall's balance, with its 95% interval.
// npm run bench:aims -- --seed NAME --matches 400 --only standard,bots,wins,variants,missions

const { values: flags } = parseArgs({
  options: {
    seed: { type: "string", default: "aims" },
    matches: { type: "string", default: "400" },
    threads: { type: "string", default: String(availableParallelism()) },
    only: { type: "string", default: "standard,bots,wins,variants" },
  },
});

const BANDS = { easy: [75, 90], normal: [45, 60], hard: [15, 30] };
const PARTIES = [2, 3, 4, 5, 6];
const ANY = Number.POSITIVE_INFINITY;

const pool = new Pool(Number(flags.threads));
const tallies = new Map();

/** The standard match, unless something else is asked for. Each is played once. */
async function play({
  party = 3,
  bot = "normal",
  difficulty = "normal",
  matches = Number(flags.matches),
  ...options
} = {}) {
  const spec = {
    game: "horror",
    seed: `${flags.seed} ${difficulty} ${party}`,
    seats: party + Number(options.hordeSeat === true),
    options: { scenario: "nightfall", difficulty, ...options },
    bots: [bot],
    lineups: options.hordeSeat ? ["horde"] : [],
  };
  const key = JSON.stringify(spec);
  if (!tallies.has(key)) {
    const result = tally(await Promise.all(times(matches, (match) => pool.run("simulate", { spec, match }))));
    if (result.refused > 0 || result.finished < result.matches)
      throw new Error(`${key}: ${result.refused} intents refused, and ${result.finished} matches finished`);
    tallies.set(key, result);
  }
  return tallies.get(key);
}

// An estimate is a value, and the two ends of its interval.

function share(won = 0, played = 0) {
  return [won / played, ...wilsonInterval({ won, played })].map((each) => 100 * each);
}

const winsOf = ({ wins, matches }) => share(wins.survivors, matches);

function meanOf({ means, margins }, name) {
  return [means[name], Math.max(0, means[name] - margins[name]), means[name] + margins[name]];
}

/** By Newcombe's method, which takes the samples to be independent. */
function difference([a, aLow, aHigh], [b, bLow, bHigh]) {
  return [a - b, a - b - Math.hypot(a - aLow, bHigh - b), a - b + Math.hypot(aHigh - a, b - bLow)];
}

function report(name, [value, low, high], [least, most] = []) {
  const estimate = `${value.toFixed(1).padStart(5)} (${low.toFixed(1)} to ${high.toFixed(1)})`;
  const aim = most === ANY ? `${least} or more` : `${least} to ${most}`;
  const verdict =
    least === undefined ? "" : `${value >= least && value <= most ? "met   " : "MISSED"}  ${aim}`;
  console.log(`${name.padEnd(52)} ${estimate.padEnd(22)} ${verdict}`.trimEnd());
}

const PARTS = {
  async standard() {
    const standard = await play();
    const { sights, matches, wins } = standard;
    const [[survivors, fewest, most], monsters] = ["survivorHurt", "monsterHurt"].map((name) =>
      meanOf(standard, name),
    );
    report("Monsters killed", meanOf(standard, "kills"), [10, 30]);
    report(
      "Survivors hurt by attacks, for each monster hurt",
      [survivors / monsters[0], fewest / monsters[2], most / monsters[1]],
      [3, ANY],
    );
    report("A gun runs dry, %", share(sights["gun ran dry"], matches), [60, 100]);
    report("Someone was down, % of wins", share(sights["someone down in a win"], wins.survivors), [40, 100]);
    report("The stalker is met, %", share(sights["stalker met"], matches), [70, 100]);
    report(
      "It wounds someone, % of those",
      share(sights["stalker wounded someone"], sights["stalker met"]),
      [50, 100],
    );
    report("Rounds", meanOf(standard, "rounds"), [10, 16]);
    report(
      "A player has nothing to play for over 2 rounds, %",
      share(sights["wait over 2 rounds"], matches),
      [0, 0],
    );
    report("Lost to the overrun, %", share(sights["out of time"], matches));
    report(
      "The Horde's prompts a round",
      meanOf(await play({ hordeSeat: true }), "hordePromptsPerRound"),
      [0, 4],
    );
  },

  async bots() {
    const careful = winsOf(await play());
    for (const [bot, margin] of [
      ["shooter", 15],
      ["quiet", 15],
      ["rusher", 1],
    ])
      report(
        `Points that the careful bot wins more than: ${bot}`,
        difference(careful, winsOf(await play({ bot }))),
        [margin, ANY],
      );
    report("Wins of the waiter, %", winsOf(await play({ bot: "waiter" })), [0, 0]);
  },

  async wins() {
    for (const [difficulty, band] of Object.entries(BANDS)) {
      for (const party of PARTIES)
        report(`Wins of ${party} on ${difficulty}, %`, winsOf(await play({ party, difficulty })), band);
    }
  },

  async variants() {
    for (const tiles of [MIN_LENGTH, MAX_LENGTH]) {
      const result = await play({ tiles });
      report(`Wins at length ${tiles}, %`, winsOf(result));
      report(`Rounds at length ${tiles}`, meanOf(result, "rounds"));
    }
    report("Wins against a bot in the Horde's seat, %", winsOf(await play({ hordeSeat: true })));
  },

  /** The rows of the table in docs/measurements.md. Easy and Hard only have to differ, so they get half the matches. */
  async missions() {
    const { nightfall: _, ...missions } = PACKS.nightfall.missions;
    for (const [scenario, { name }] of Object.entries(missions)) {
      const cells = [];
      for (const party of [2, 4, 6]) {
        const rates = [];
        for (const difficulty of Object.keys(BANDS)) {
          const matches = Math.ceil(Number(flags.matches) / (difficulty === "normal" ? 1 : 2));
          rates.push(Math.round(winsOf(await play({ scenario, party, difficulty, matches }))[0]));
        }
        cells.push(rates.join(" / "));
      }
      console.log(`| ${[name, ...cells].join(" | ")} |`);
    }
  },
};

try {
  const parts = flags.only.split(",");
  const unknown = parts.find((part) => !Object.hasOwn(PARTS, part));
  if (unknown !== undefined)
    throw new Error(`There is no part "${unknown}", only ${Object.keys(PARTS).join(", ")}`);
  console.log(`Seed "${flags.seed}", ${flags.matches} matches for each figure, with 95% intervals.`);
  for (const part of parts) await PARTS[part]();
} finally {
  await pool.close();
}
