import { type Schema, schema, t } from "@colyseus/schema";
import { hashSeed } from "../../shared/dice.ts";
import type { Game } from "../../shared/game.ts";
import { memo } from "../../shared/memo.ts";
import type { MatchView } from "../../shared/protocol.ts";
import { type Match, statusOf } from "../match/match.ts";

const SeatSchema = schema(
  {
    player: t.string(),
    name: t.string(),
    salt: t.string(),
    hasLineup: t.boolean(),
    claims: t.array("string"),
    online: t.boolean(),
  },
  "Seat",
);

const SettingsSchema = schema({ undo: t.boolean() }, "Settings");

export const stateClassOf = memo((game: Game): (new () => Schema) =>
  schema(
    {
      code: t.string(),
      game: t.string(),
      status: t.string(),
      host: t.string(),
      options: t.ref(game.OptionsSchema),
      settings: t.ref(SettingsSchema),
      seats: t.array(SeatSchema),
      spectators: t.uint16(),
      seedHash: t.string(),
      seed: t.string(),
      version: t.uint32(),
      table: t.ref(game.TableSchema).optional(),
      undoSeat: t.uint8(),
      midnight: t.float64(),
    },
    "Match",
  ),
);

/**
 * The one place that decides what everyone may see of a match. It names what goes out, so a new secret
 * stays in by default. `present` has one entry for each person connected.
 */
export function viewOf(match: Match, present: ReadonlySet<string>): MatchView {
  const { game } = match;
  const status = statusOf(match);
  const seats = match.seats.map(({ player, name, salt, lineup }) => ({
    player,
    name,
    salt,
    hasLineup: lineup !== undefined,
    claims: lineup === undefined ? [] : game.claims(lineup),
    online: present.has(player),
  }));
  return {
    code: match.code,
    game: game.id,
    status,
    host: match.host,
    options: match.options,
    settings: match.settings,
    seats,
    spectators: present.size - seats.filter(({ online }) => online).length,
    seedHash: hashSeed(match.seed),
    seed: status === "over" ? match.seed : undefined,
    version: match.version,
    table: match.table,
    undoSeat: match.undo?.seat,
    midnight: match.deadlines.midnight,
  };
}
