import { z } from "zod";
import { times } from "../collections.ts";
import type { Game, Result, Turn } from "../game.ts";
import { alerts } from "./alerts.ts";
import { apply, emptyTable } from "./apply.ts";
import { audit } from "./audit.ts";
import { CONTENT, MAX_SURVIVORS } from "./content/index.ts";
import { describe } from "./describe.ts";
import { intentValidator } from "./intents.ts";
import { seatOf } from "./models.ts";
import { contentFor, optionsValidator } from "./options.ts";
import { spares, survivorsInside, timeout } from "./rules/absence.ts";
import { winnerOf } from "./rules/escape.ts";
import { legalIntents } from "./rules/legal.ts";
import { check, resolve } from "./rules/referee.ts";
import { checkLineup, checkStart } from "./rules/seats.ts";
import { setUp } from "./rules/set-up.ts";
import { OptionsSchema, TableSchema } from "./schema.ts";
import type { Table } from "./table.ts";
import type { Horror } from "./types.ts";

function turnOf(table: Table): Turn | undefined {
  const seat = table.turn && seatOf(table, table.turn.model);
  return seat === undefined ? undefined : { seat, key: `${table.round} ${table.turn?.model}` };
}

function result(table: Table): Result | undefined {
  const { winner, survivors, seats } = table;
  if (!winner) return undefined;
  if (winner === "horde") {
    return {
      winners: [],
      summary: `The Horde wins. ${winnerOf(table) ? "Too few are left to get out" : "The survivors give up"}.`,
    };
  }
  const escaped = survivors.filter(({ fate }) => fate === "escaped").length;
  return {
    winners: times(seats, (seat) => seat),
    summary: `The survivors win. ${escaped} of ${survivors.length} got out.`,
  };
}

export const horror: Game<Horror> = {
  id: "horror",
  title: "Survival Horror",

  options: optionsValidator,
  lineup: z.array(z.string().max(40)).min(1).max(Object.keys(CONTENT.survivors).length),
  intent: intentValidator,
  OptionsSchema,
  TableSchema,

  maxSeats: () => MAX_SURVIVORS,
  isDaily: () => false,
  botLevels: ["normal"],
  readyMade: () => Object.entries(CONTENT.survivors).map(([id, { name }]) => ({ name, lineup: [id] })),
  claims: (lineup) => lineup,
  checkLineup,
  checkStart,

  content: contentFor,
  emptyTable,
  setUp,

  check,
  resolve,
  apply,

  seatsToAct: (table) => [turnOf(table)?.seat].filter((seat) => seat !== undefined),
  judgedAfresh: (_, intent) => intent.type === "takeOver",
  legalIntents,
  result,
  turnOf,
  timeout,
  isOut: (table, seat) => survivorsInside(table, seat).length === 0,
  teammates: (table, seat) => times(table.seats, (other) => other).filter((other) => other !== seat),
  resignation: (heir) => ({ type: "resign", heir }),
  spares,
  midnight: () => undefined,
  // A new round means that the Horde has moved, and shown its hand.
  undoable: (events) => !events.some(({ type }) => type === "roundStarted" || type === "takenOver"),
  describe,
  alerts,
  audit,
};
