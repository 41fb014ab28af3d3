import { SERVER } from "../../../../shared/engine/game.ts";
import { decide, start } from "../../../../shared/engine/play.ts";
import { ABILITIES } from "../../../../shared/games/hive/content/cards.ts";
import { checkTeam } from "../../../../shared/games/hive/content/gang.ts";
import { hive } from "../../../../shared/games/hive/game.ts";
import { times } from "../../../../shared/util/collections.ts";
import { pick, quickDice, seededRandom } from "../../../support/dice.ts";
import { gang, MIDNIGHT } from "../../../support/hive.ts";
import { nextIntent } from "../../../support/hive-player.ts";
import { anyIntent } from "../../../support/properties.ts";

const MAX_MOMENTS = 200;

function randomOptions(random) {
  const flags = ["earlyDays", "truce", "quake", "npcs", "relics", "infiltration"];
  return hive.options.parse({
    ...Object.fromEntries(flags.map((flag) => [flag, random() < 0.6])),
    teams: pick([2, 2, 2, 3, 3, 4, 5, 8], random),
    pace: pick(["live", "daily"], random),
    dayLimit: pick([0, 0, 0, 1, 2, 6, 30], random),
    monster: pick([0, 5, 10], random),
  });
}

function randomGang(name, isSpyre, options, random) {
  const roles = () =>
    isSpyre ? ["spyrer", "spyrer"] : ["leader", ...times(2, () => pick(["heavy", "ganger", "wyrd"], random))];
  for (;;) {
    const builds = roles().map((role) => [role, ...times(2, () => pick(ABILITIES, random))].join(" "));
    const team = gang(name, builds, options.infiltration && random() < 0.3);
    if (!checkTeam(team.members)) return team;
  }
}

/** `randomness` is how often a seat, to act or not, does any legal thing instead of playing to win. */
function randomMove(table, randomness, random) {
  const waiting = hive.seatsToAct(table);
  if (table.content.options.pace === "daily" && table.day > 0 && (waiting.length === 0 || random() < 0.05))
    return { seat: SERVER, intent: MIDNIGHT };
  if (random() < randomness) {
    const seat = pick(table.order, random);
    const intent = anyIntent(hive, table, seat, random);
    if (intent && (intent.type !== "resign" || random() < 0.02)) return { seat, intent };
  }
  const seat = pick(waiting, random);
  return { seat, intent: nextIntent(table, seat, random) };
}

/** A match with random options and teams. Each moment after the first has the `seat` and its `intent`. */
export function randomMatch(seed) {
  const random = seededRandom(seed);
  const dice = quickDice(seed + 1e6);
  const options = randomOptions(random);
  const gangs = times(options.teams, (seat) =>
    randomGang(`Team ${seat}`, seat === seed % 5, options, random),
  );
  const randomness = pick([0.2, 0.6, 1], random);
  const moments = [start(hive, hive.content(options), gangs, dice)];

  while (!moments.at(-1).table.ending && moments.length < MAX_MOMENTS) {
    const { table } = moments.at(-1);
    const { seat, intent } = randomMove(table, randomness, random);
    const decision = decide(hive, table, seat, intent, dice);
    if (decision.refusal) throw new Error(`Seed ${seed}: ${decision.refusal.message}`);
    moments.push({ ...decision, seat, intent });
  }
  return moments;
}
