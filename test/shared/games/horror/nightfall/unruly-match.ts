import { hashSeed, SeededDice } from "../../../../../shared/engine/dice.ts";
import { decide, start } from "../../../../../shared/engine/play.ts";
import { horror } from "../../../../../shared/games/horror/game.ts";
import { withPreview } from "../../../../../shared/games/horror/rules/actions.ts";
import { endsOf } from "../../../../../shared/games/horror/rules/horde/victims.ts";
import { walksOf } from "../../../../../shared/games/horror/rules/survivors/reach.ts";
import { apOf, isActing } from "../../../../../shared/games/horror/state/ap.ts";
import { survivorsOf } from "../../../../../shared/games/horror/state/models.ts";
import { rosterOf, seatOf } from "../../../../../shared/games/horror/state/party.ts";
import { times } from "../../../../../shared/util/collections.ts";
import { pick, quickDice, seededRandom } from "../../../../support/dice.ts";
import { contentWith } from "../../../../support/horror.ts";
import { nextIntent } from "../../../../support/horror-player.ts";
import { anyIntent } from "../../../../support/properties.ts";

/** How many actions a player's screen may be behind. */
const MAX_LAG = 3;
/** Without Dread nothing else ends a match in which nobody gets anywhere. */
const LAST_ROUND = 14;

/** Two to six survivors, among one to four players. Odd numbers add a player for the Horde. */
function lineupsOf(number, content) {
  const party = quickDice(number)
    .shuffle("party", Object.keys(rosterOf(content)))
    .slice(0, 2 + (number % 5));
  const players = Math.min(party.length, 1 + ((number + 1) % 4));
  const lineups = times(players, (seat) => party.filter((_, index) => index % players === seat));
  return number % 2 ? [...lineups, ["horde"]] : lineups;
}

function hordeIntent(table, random) {
  const intent = anyIntent(horror, table, table.hordeSeat, random);
  if (intent.type !== "choosePrey" || !table.content.rules.threat || random() < 0.5) return intent;
  return { ...intent, to: pick([...endsOf(table, table.models[intent.target]).values()], random).at };
}

function anyWalk(table, seat, random) {
  const own = survivorsOf(table).find(({ id }) => seatOf(table, id) === seat && isActing(table, id));
  if (!own || table.drawn?.model === own.id) return undefined;
  const walk = pick([...walksOf(table, own, Math.min(4, apOf(table, own.id))).values()], random);
  return walk && { type: "walk", model: own.id, path: walk.legs };
}

/** Chance alone never leaves the Front Hall, so the survivors mostly play to win. */
function survivorIntent(table, seat, random) {
  const whim = random();
  if (whim < 0.04) return anyWalk(table, seat, random);
  return whim < 0.16 ? anyIntent(horror, table, seat, random) : nextIntent(table, seat, random);
}

/** What some player sends next. `shown` is the table that it was chosen on, which may be an old one. */
function nextRequest(moments, random) {
  const { table } = moments.at(-1);
  const [anySeat, seat] = [Math.floor(random() * table.seats), pick(horror.seatsToAct(table), random)];
  const chance = random();
  if (chance < 0.002) return { seat: anySeat, intent: horror.resignation() };
  if (chance < 0.02) return { seat, intent: horror.timeout(table, seat) };
  if (chance < 0.1) {
    const type = pick(["takeOver", "takeOver", "resume"], random);
    return { seat: anySeat, intent: { type, model: pick(table.survivors, random).id } };
  }
  if (seat === table.hordeSeat) return { seat, intent: hordeIntent(table, random) };

  const lag = random() < 0.3 ? Math.ceil(random() * MAX_LAG) : 0;
  const { table: shown } = moments.at(-1 - lag) ?? moments[0];
  const intent = survivorIntent(shown, seat, random);
  return { seat, shown, intent: intent && withPreview(shown, seat, intent) };
}

/**
 * A whole match of Nightfall, whose players lag, dither, run out of time and leave. Its `moments` are the requests that
 * were accepted, each with its `events`, the table `before` it and the `table` after. Every third takes new seeds.
 */
export function unrulyMatch(number, options = {}) {
  const random = seededRandom(number);
  const mission = { losing: { lastRound: LAST_ROUND }, ...options.mission };
  const content = contentWith({
    scenario: "nightfall",
    difficulty: number % 4 ? "normal" : "hard",
    tiles: 9,
    ...options,
    mission,
  });
  const lineups = lineupsOf(number, content);
  const seed = hashSeed(`night ${number}`);
  const [reseeds, refusals] = [[], []];
  let dice = new SeededDice(seed);
  let currentSeed = seed;
  const moments = [start(horror, content, lineups, dice)];

  for (let { table } = moments[0]; !table.winner; { table } = moments.at(-1)) {
    const request = nextRequest(moments, random);
    const { seat, intent, shown = table } = request;
    if (!intent || (shown !== table && !horror.judgedAfresh(table, intent))) continue;
    const refusal = horror.check(table, seat, intent);
    if (refusal) {
      refusals.push({ ...request, table, refusal });
      continue;
    }
    if (number % 3 === 0 && moments.length % 40 === 0) {
      currentSeed = hashSeed(currentSeed);
      reseeds.push({ from: moments.length + 1, seedHash: hashSeed(currentSeed), seed: currentSeed });
    }
    dice = new SeededDice(currentSeed, [], dice.rolls, reseeds.length > 0);
    moments.push({
      ...request,
      before: table,
      ...decide(horror, table, seat, intent, dice),
      usedDice: dice.used,
    });
  }

  const replay = {
    code: "BCDFGHJK",
    game: horror.id,
    seats: lineups.map((_, seat) => ({ name: `Player ${seat}`, salt: "" })),
    seedHash: hashSeed(seed),
    seed,
    reseeds,
    rolls: dice.rolls,
    content,
    actions: moments.map(({ seat, events }, index) => ({ version: index + 1, seat, events })),
  };
  return { number, moments, refusals, replay };
}
