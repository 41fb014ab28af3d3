import express, { type Router } from "express";
import { Refused, throwIfRefused } from "../../shared/refusal.ts";
import { fileOf } from "../../shared/replay/file.ts";
import { codeIn, visitorOf } from "../http/reading.ts";
import { checkWelcome, NO_SUCH_TABLE, requireTable } from "../match/guards.ts";
import { publicSeeds } from "../match/match.ts";
import type { Services } from "../services.ts";

export function replayRoutes({ store }: Services): Router {
  return express.Router().get("/tables/:code/replay", async (request, response) => {
    const player = await visitorOf(store, request);
    const match = await store.matches.load(codeIn(request.params.code));
    if (!match) throw new Refused(NO_SUCH_TABLE);
    throwIfRefused(checkWelcome(match, player?.id));
    const { content } = requireTable(match);

    // No further than the version just loaded: the match may have moved on since.
    const actions = await store.matches.actions(match.code, 1, match.version + 1);
    response.json(
      fileOf({
        code: match.code,
        game: match.game.id,
        seats: match.seats.map(({ name, salt }) => ({ name, salt })),
        ...publicSeeds(match),
        rolls: match.rolls,
        content,
        actions,
      }),
    );
  });
}
