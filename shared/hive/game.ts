import { minBy, must } from "../collections.ts";
import { type Game, SERVER } from "../game.ts";
import { alerts } from "./alerts.ts";
import { apply, emptyTable } from "./apply.ts";
import { audit } from "./audit.ts";
import { CARDS } from "./content.ts";
import { describe, summaryOf } from "./describe.ts";
import { checkGang, checkStart, type Gang, gangValidator, isSpyreTeam, SPYRE_CLAIM } from "./gang.ts";
import { intentValidator } from "./intents.ts";
import { optionsValidator } from "./options.ts";
import { READY_MADE } from "./ready-made.ts";
import { timeout, turnOf } from "./rules/absence.ts";
import { legalIntents } from "./rules/legal.ts";
import { check, isFree, resolve } from "./rules/referee.ts";
import { setUp } from "./rules/set-up.ts";
import { seatsToAct } from "./rules/turns.ts";
import { OptionsSchema, TableSchema } from "./schema.ts";
import type { Hive } from "./types.ts";

const MIDNIGHT = { type: "endDay" } as const;

/** A ready-made gang that nobody has, while there is one. */
function defaultLineup(others: Gang[]): Gang {
  const gangs = READY_MADE.map(({ gang }) => gang).filter(({ members }) => !isSpyreTeam(members));
  return must(
    minBy(gangs, (gang) => others.filter(({ name }) => name === gang.name).length),
    "ready-made gang",
  );
}

export const hive: Game<Hive> = {
  id: "hive",
  title: "Hinterhive",

  options: optionsValidator,
  lineup: gangValidator,
  intent: intentValidator,
  OptionsSchema,
  TableSchema,

  maxSeats: ({ teams }) => teams,
  isDaily: ({ pace }) => pace === "daily",
  cooperative: false,
  defaultLineup,
  claims: ({ members }) => (isSpyreTeam(members) ? [SPYRE_CLAIM] : []),
  checkLineup: checkGang,
  checkStart,

  content: (options) => ({ ...CARDS, options }),
  emptyTable,
  setUp,

  check,
  resolve,
  apply,

  seatsToAct,
  // Rule 17: first come, first served.
  judgedAfresh: (table, intent) => table.content.options.pace === "daily" || isFree(intent),
  legalIntents,
  result: (table) =>
    table.ending && {
      winners: table.ending.winner === undefined ? [] : [table.ending.winner],
      summary: summaryOf(table.ending, table),
    },
  turnOf,
  timeout,
  isOut: (table, seat) => table.teams[seat]?.out !== undefined,
  resignation: () => ({ type: "resign" }),
  spares: () => [],
  midnight: (table) => (check(table, SERVER, MIDNIGHT) ? undefined : MIDNIGHT),
  undoable: (events) => !events.some(({ type }) => type === "dayStarted" || type === "teamLeft"),
  describe,
  alerts,
  audit,
};
