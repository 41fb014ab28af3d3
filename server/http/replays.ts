import express, { type Router } from "express";
import { hashSeed } from "../../shared/dice.ts";
import { Refused, refuse } from "../../shared/refusal.ts";
import { fileOf } from "../../shared/replay/file.ts";
import { readCode } from "../../shared/table-code.ts";
import { statusOf } from "../match/match.ts";
import type { Services } from "../services.ts";

export function replayRoutes({ store }: Services): Router {
  return express.Router().get("/tables/:code/replay", async (request, response) => {
    const code = readCode(request.params.code);
    const match = code && (await store.matches.load(code));
    if (!match) throw new Refused(refuse("unknown-table", "There is no table with that code"));
    if (!match.table) throw new Refused(refuse("not-started", "The match has not started yet"));

    // No further than the version just loaded: the match may have moved on since.
    const actions = await store.matches.actions(match.code, 1, match.version + 1);
    response.json(
      fileOf({
        code: match.code,
        game: match.game.id,
        seats: match.seats.map(({ name, salt }) => ({ name, salt })),
        seedHash: hashSeed(match.seed),
        seed: statusOf(match) === "over" ? match.seed : undefined,
        rolls: match.rolls,
        content: match.table.content,
        actions,
      }),
    );
  });
}
