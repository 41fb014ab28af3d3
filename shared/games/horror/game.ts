import { z } from "zod";
import type { Game } from "../../engine/game.ts";
import { alerts } from "./alerts.ts";
import { apply, emptyTable } from "./apply.ts";
import { audit } from "./audit.ts";
import { CONTENT, MAX_SURVIVORS } from "./content/index.ts";
import { describe } from "./describe.ts";
import type { GameEvent } from "./events.ts";
import { intentValidator } from "./intents.ts";
import { isMonsterId } from "./models.ts";
import { contentFor, optionsValidator } from "./options.ts";
import { describeResignation, isOut, spares, timeout, turnOf } from "./rules/absence.ts";
import { result } from "./rules/ending.ts";
import { legalIntents } from "./rules/legal.ts";
import { check, resolve } from "./rules/referee.ts";
import { checkLineup, checkStart, hasResigned, playsInTeam, readyMade, teammates } from "./rules/seats.ts";
import { setUp } from "./rules/set-up.ts";
import { OptionsSchema, TableSchema } from "./schema.ts";
import type { Horror } from "./types.ts";

/** With these the Horde has shown its hand, or a model has changed hands. */
const FINAL = new Set<GameEvent["type"]>([
  "roundStarted",
  "reinforced",
  "spawned",
  "takenOver",
  "abandoned",
  "hordeResigned",
]);

function isFinal(event: GameEvent): boolean {
  return FINAL.has(event.type) || (event.type === "turnStarted" && isMonsterId(event.model));
}

export const horror: Game<Horror> = {
  id: "horror",
  title: "Survival Horror",

  options: optionsValidator,
  lineup: z.array(z.string().max(40)).min(1).max(Object.keys(CONTENT.survivors).length),
  intent: intentValidator,
  OptionsSchema,
  TableSchema,

  maxSeats: ({ hordeSeat }) => MAX_SURVIVORS + (hordeSeat ? 1 : 0),
  isDaily: () => false,
  botLevels: ["normal"],
  readyMade,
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
  undoable: (events) => !events.some(isFinal),
  describe,
  alerts,
  audit,
};
