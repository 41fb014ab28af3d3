import { pipeline } from "node:stream/promises";
import express, { type Router } from "express";
import { Refused, throwIfRefused } from "../../../shared/engine/refusal.ts";
import { type ReplayFile, toFile } from "../../../shared/engine/replay/file.ts";
import { requireCode } from "../../http/request.ts";
import { checkAccess, NO_SUCH_MATCH, requireTable } from "../../match/model/guards.ts";
import { disambiguateNames } from "../../match/model/look-alikes.ts";
import { publicAction, publicSeeds } from "../../match/model/match.ts";
import { type ActionRow, actionPages } from "../../match/store/actions.ts";
import type { Services } from "../../services.ts";

/** The stored events are JSON already, so they are spliced in without being parsed. */
function jsonOf({ seat, events, ...row }: ActionRow): string {
  const action = publicAction({ ...row, seat: seat ?? undefined, events: [] });
  return JSON.stringify(action).replace("[]", () => events);
}

/** The JSON of a replay file, with `pages` as its actions. */
async function* chunksOf({ actions: _, ...head }: ReplayFile, pages: AsyncIterable<ActionRow[]>) {
  let lead = `${JSON.stringify(head).slice(0, -1)},"actions":[`;
  for await (const page of pages) {
    yield lead + page.map(jsonOf).join();
    lead = ",";
  }
  yield "]}";
}

function unlessClientLeft(error: NodeJS.ErrnoException): void {
  if (error.code !== "ERR_STREAM_PREMATURE_CLOSE") throw error;
}

export function replayRoutes({ store, players }: Services): Router {
  return express.Router().get("/tables/:code/replay", async (request, response) => {
    const caller = await players.identify(request);
    const match = await store.matches.load(requireCode(request.params.code));
    if (!match) throw new Refused(NO_SUCH_MATCH);
    throwIfRefused(checkAccess(match, caller?.player.id));
    const { content } = requireTable(match);

    const head = toFile({
      code: match.code,
      game: match.game.id,
      seats: disambiguateNames(match.seats).map(({ name, salt }) => ({ name, salt })),
      ...publicSeeds(match),
      rolls: match.rolls,
      content,
      actions: [],
    });
    // No further than the version just loaded: the match may have moved on since.
    const pages = actionPages(store.db, match.code, match.version);
    await pipeline(chunksOf(head, pages), response.type("json")).catch(unlessClientLeft);
  });
}
