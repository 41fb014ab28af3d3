import { z } from "zod";
import type { Game } from "../../engine/game.ts";
import { audit } from "./audit.ts";
import { clips } from "./clips.ts";
import { contentFor, optionsValidator } from "./content/options.ts";
import { CONTENT, MAX_SURVIVORS } from "./content/standard.ts";
import { alerts, describe } from "./describe.ts";
import { check, resolve } from "./rules/actions.ts";
import { result } from "./rules/ending.ts";
import { legalIntents } from "./rules/legal.ts";
import { describeResignation, isOut, spares } from "./rules/resigning.ts";
import { timeout, turnOf } from "./rules/rounds.ts";
import { checkLineup, checkStart, hasResigned, playsInTeam, readyMade, teammates } from "./rules/seats.ts";
import { setUp } from "./rules/set-up.ts";
import { OptionsSchema, TableSchema } from "./schema.ts";
import { apply, emptyTable } from "./state/apply.ts";
import type { GameEvent } from "./state/events.ts";
import { intentValidator } from "./state/intents.ts";
import { isMonsterId } from "./state/models.ts";
import type { Horror } from "./types.ts";
import { replayUpgrade } from "./upgrade.ts";

/** Events that cannot be undone: the Horde has made a move, or a survivor has changed seats. */
const IRREVERSIBLE = new Set<GameEvent["type"]>([
  "roundStarted",
  "reinforced",
  "spawned",
  "takenOver",
  "abandoned",
  "hordeResigned",
]);

function isIrreversible(event: GameEvent): boolean {
  return IRREVERSIBLE.has(event.type) || (event.type === "turnStarted" && isMonsterId(event.model));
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

  // A program that uses the package may give only the options that it cares about.
  content: (options) => contentFor(optionsValidator.parse(options)),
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
  undoable: (events) => !events.some(isIrreversible),
  describe,
  clips,
  alerts,
  audit,
  replayUpgrade,
};
