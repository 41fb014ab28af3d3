import { z } from "zod";
import type { Game } from "../../engine/game.ts";
import { memo } from "../../util/cache.ts";
import { audit } from "./audit.ts";
import { clips } from "./clips.ts";
import { contentLooks } from "./content/looks.ts";
import type { Pack } from "./content/pack.ts";
import { MAX_PARTY } from "./content/values.ts";
import { missions } from "./listings.ts";
import { alerts } from "./log/alerts.ts";
import { describe } from "./log/describe.ts";
import { BOT_ORDERS } from "./orders.ts";
import { contentFor, optionsValidator, optionsValidatorOf, reviewFor } from "./packs/options.ts";
import { check, isPreviewed, resolve, withPreview } from "./rules/actions.ts";
import { legalIntents } from "./rules/legal.ts";
import { result } from "./rules/mission/ending.ts";
import {
  checkLineup,
  checkStart,
  hasResigned,
  playsInTeam,
  readyMade,
  teammates,
} from "./rules/mission/seats.ts";
import { describeResignation, isOut, spares } from "./rules/resigning.ts";
import { setUp } from "./rules/set-up.ts";
import { seatsToAct, timeout, turnOf } from "./rules/turns.ts";
import { OptionsSchema, TableSchema } from "./schema.ts";
import { apply, emptyTable } from "./state/apply.ts";
import type { GameEvent } from "./state/events.ts";
import { isMonsterId } from "./state/ids.ts";
import { intentValidator } from "./state/intents.ts";
import type { Horror } from "./types.ts";
import { replayUpgrade } from "./upgrade/replay.ts";

/** Events that cannot be undone: the Horde has made a move, a survivor has changed seats, or a secret is out. */
const IRREVERSIBLE = new Set<GameEvent["type"]>([
  "roundStarted",
  "reinforced",
  "spawned",
  "takenOver",
  "abandoned",
  "hordeResigned",
  "seatResigned",
  "phaseEnded",
  "plottingEnded",
  "shapeExposed",
  "shapeRevealed",
  "woke",
  "triggered",
  "objectiveMet",
  "objectiveAdded",
  "said",
]);

function isIrreversible(event: GameEvent): boolean {
  return IRREVERSIBLE.has(event.type) || (event.type === "turnStarted" && isMonsterId(event.model));
}

/** The part of the game that depends on where its missions come from: a players' pack, or else our own. */
function playedFrom(pack?: Pack) {
  const validator = pack ? optionsValidatorOf(pack) : optionsValidator;
  return {
    pack,
    missions: pack ? undefined : missions,
    options: validator,
    maxSeats: (options) => contentFor(options, pack).rules.maxParty + Number(options.hordeSeat),
    readyMade: (options) => readyMade(options, contentFor(options, pack)),
    checkLineup: (lineup, others, options) => checkLineup(lineup, others, options, contentFor(options, pack)),
    reviewHouseRules: (options) => reviewFor(options, pack),
    // A program that uses the package may give only the options that it cares about.
    content: (options) => contentFor(validator.parse(options), pack),
  } satisfies Partial<Game<Horror>>;
}

export const horror: Game<Horror> = {
  id: "horror",
  title: "Survival Horror",

  ...playedFrom(),
  withPack: memo((pack) => ({ ...horror, ...playedFrom(pack) })),
  packPlay: ({ scenario, difficulty, hordeSeat, houseRules }, { winner }) => ({
    mission: scenario,
    difficulty,
    isWon: hordeSeat || houseRules ? undefined : winner === "survivors",
  }),

  lineup: z.array(z.string().max(40)).min(1).max(MAX_PARTY),
  intent: intentValidator,
  OptionsSchema,
  TableSchema,

  isDaily: () => false,
  botLevels: ["normal"],
  botOrders: BOT_ORDERS,
  claims: (lineup) => lineup,
  checkStart,

  emptyTable,
  setUp,

  check,
  resolve,
  apply,

  seatsToAct,
  judgedAfresh: (_, intent) => intent.type === "takeOver" || intent.type === "resume" || isPreviewed(intent),
  withPreview,
  legalIntents,
  result,
  turnOf,
  timeout,
  isOut,
  teammates,
  resignation: (heir) => ({ type: "resign", heir }),
  describeResignation,
  hasResigned,
  aborting: {
    isPlay: () => true,
    // Teammates take over a leaver's survivors, and need not start again.
    isAllowed: (table, seat) => table.round <= 1 && !playsInTeam(table, seat),
    resolve: (play) => play.emit({ type: "matchEnded", winner: "nobody" }),
  },
  spares,
  midnight: () => undefined,
  undoable: (events) => !events.some(isIrreversible),
  describe,
  clips,
  alerts,
  audit,
  replayUpgrade,
  replayContent: contentLooks,
};
