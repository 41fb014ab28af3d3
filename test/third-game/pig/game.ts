import { rollMismatch } from "../../../shared/engine/audit.ts";
import type { Game, LogLine } from "../../../shared/engine/game.ts";
import { refuse } from "../../../shared/engine/refusal.ts";
import { apply, check, resolve, setUp } from "./rules.ts";
import { OptionsSchema, TableSchema } from "./schema.ts";
import {
  COUNTERS,
  type GameEvent,
  intentValidator,
  lineupValidator,
  optionsValidator,
  type Pig,
  type Table,
} from "./types.ts";

const INTENTS = intentValidator.shape.type.options.map((type) => ({ type }));

function nameOf({ players }: Table, seat: number): string {
  return `The ${players[seat]?.counter} counter`;
}

function describe(event: GameEvent, table: Table): LogLine | undefined {
  if (event.type === "rolled")
    return { text: `${nameOf(table, event.seat)} rolls.`, tone: "plain", dice: [[event.die]], rule: 1 };
  if (event.type === "banked")
    return { text: `${nameOf(table, event.seat)} holds at ${event.score}.`, tone: "good", rule: 3 };
  return undefined;
}

export const pig: Game<Pig> = {
  id: "pig",
  title: "Pig",

  options: optionsValidator,
  lineup: lineupValidator,
  intent: intentValidator,
  OptionsSchema,
  TableSchema,

  maxSeats: () => COUNTERS.length,
  isDaily: () => false,
  botLevels: [],
  readyMade: () => COUNTERS.map((counter) => ({ name: counter, lineup: counter })),
  claims: (counter) => [counter],
  checkLineup: (counter, others) =>
    others.includes(counter) ? refuse("taken", `Someone has the ${counter} counter`) : undefined,
  checkStart: (counters) => (counters.length < 2 ? refuse("not-ready", "Pig needs two players") : undefined),

  content: ({ goal }) => ({ goal, bust: 1 }),
  emptyTable: (content) => ({ content, players: [], seat: 0, turns: 0, pot: 0 }),
  setUp,

  check,
  resolve,
  apply,

  seatsToAct: ({ seat, winner }) => (winner === undefined ? [seat] : []),
  judgedAfresh: () => false,
  legalIntents: (table, seat) => INTENTS.filter((intent) => !check(table, seat, intent)),
  result: (table) =>
    table.winner === undefined
      ? undefined
      : { winners: [table.winner], summary: `${nameOf(table, table.winner)} wins.` },
  turnOf: ({ seat, turns, winner }) =>
    winner === undefined ? { seats: [seat], key: String(turns) } : undefined,
  timeout: ({ pot }) => ({ type: pot === 0 ? "roll" : "hold" }),
  isOut: ({ players }, seat) => players[seat]?.out === true,
  teammates: () => [],
  resignation: () => ({ type: "resign" }),
  spares: () => [],
  midnight: () => undefined,
  undoable: (events) => !events.some(({ type }) => type === "left"),

  describe,
  alerts: () => [],
  audit: (_, event, dice) =>
    event.type === "rolled" ? rollMismatch("the die", [event.die], 1, dice) : undefined,
};
