import { type Game, SERVER } from "../../engine/game.ts";
import { withKeptHouseRules } from "../../engine/house-rules.ts";
import { audit } from "./audit.ts";
import { clips } from "./clips.ts";
import { checkGang, checkStart, gangValidator, isSpyreTeam, SPYRE_CLAIM } from "./content/gang.ts";
import { reviewOf } from "./content/house-rules.ts";
import { optionsValidator } from "./content/options.ts";
import { READY_MADE } from "./content/ready-made.ts";
import { alerts, describe } from "./describe.ts";
import { check, isFree, resolve } from "./rules/actions.ts";
import { result } from "./rules/ending.ts";
import { legalIntents } from "./rules/legal.ts";
import { setUp } from "./rules/set-up.ts";
import { seatsToAct, timeout, turnOf } from "./rules/turns.ts";
import { OptionsSchema, TableSchema } from "./schema.ts";
import { apply, emptyTable } from "./state/apply.ts";
import { intentValidator } from "./state/intents.ts";
import type { Hive } from "./types.ts";

const MIDNIGHT = { type: "endDay" } as const;

export const hive: Game<Hive> = {
  id: "hive",
  title: "Hinterhive",

  options: optionsValidator.transform(withKeptHouseRules(reviewOf)),
  lineup: gangValidator,
  intent: intentValidator,
  OptionsSchema,
  TableSchema,

  maxSeats: ({ teams }) => teams,
  isDaily: ({ pace }) => pace === "daily",
  botLevels: ["easy", "normal", "hard"],
  readyMade: () => READY_MADE.map(({ gang }) => ({ name: gang.name, lineup: gang })),
  claims: ({ members }) => (isSpyreTeam(members) ? [SPYRE_CLAIM] : []),
  checkLineup: checkGang,
  checkStart,

  reviewHouseRules: reviewOf,
  content: (options) => reviewOf(options).content,
  emptyTable,
  setUp,

  check,
  resolve,
  apply,

  seatsToAct,
  // Rule 17: at the daily pace teams act at once, so an intent against an older table is checked again.
  judgedAfresh: (table, intent) => table.content.options.pace === "daily" || isFree(intent),
  legalIntents,
  result,
  turnOf,
  timeout,
  isOut: (table, seat) => table.teams[seat]?.out !== undefined,
  teammates: () => [],
  resignation: () => ({ type: "resign" }),
  aborting: {
    isPlay: ({ type }) => type !== "deploy",
    notPlay: "Deploying alone does not count as playing.",
    // A team in Reserve has no turn until Day 2, by when the others may be fighting.
    isAllowed: ({ day, lastHurtDay }) => day <= 1 || lastHurtDay === 0,
    resolve: (play) => play.emit({ type: "matchEnded", reason: "aborted" }),
  },
  spares: () => [],
  midnight: (table) => (check(table, SERVER, MIDNIGHT) ? undefined : MIDNIGHT),
  dayOf: ({ day }) => (day > 0 ? day : undefined),
  undoable: (events) => !events.some(({ type }) => type === "dayStarted" || type === "teamLeft"),
  describe,
  clips,
  alerts,
  audit,
};
