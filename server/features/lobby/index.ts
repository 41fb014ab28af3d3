import { finished } from "node:stream";
import express from "express";
import { z } from "zod";
import { Refused } from "../../../shared/engine/refusal.ts";
import { parse } from "../../../shared/engine/validation.ts";
import { PACES } from "../../../shared/protocol/lobby.ts";
import { addressOf } from "../../http/request.ts";
import { requireById } from "../../platform/errors.ts";
import { logError } from "../../platform/log.ts";
import type { Feature, Services } from "../../services.ts";
import { Directory } from "./directory.ts";
import { Feed } from "./feed.ts";

const page = z
  .string()
  .regex(/^\d{1,6}$/, "A page is a whole number from 0")
  .transform(Number)
  .default(0);

const lobbyQuery = z.object({
  game: z.string().max(40).optional(),
  pace: z.enum(PACES).optional(),
  open: page,
  playing: page,
});

/** The lists of public matches, as JSON or as a stream of server-sent events. */
export function startLobby({ store, matches, clock, games, cluster, limits }: Services): Feature {
  const directory = new Directory(store.db, clock);
  const feed = new Feed(directory, clock);
  matches.on("change", (change) => {
    if (directory.update(change)) feed.changed();
  });
  matches.on("invalidate", (code) => {
    directory.markStale(code);
    directory.refresh().then(() => feed.changed(), logError);
  });

  cluster.onWithdraw(() => feed.endStreams());

  const routes = express.Router().get("/lobby", async (request, response) => {
    const query = parse(lobbyQuery, request.query);
    if (query.game) requireById("game", games, query.game);
    if (request.accepts("json", "text/event-stream") !== "text/event-stream") {
      await directory.refresh();
      return void response.json(directory.view(query));
    }
    try {
      for (const limit of [limits.lobbies, limits.sockets])
        finished(response, await limit.acquire(addressOf(request)));
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      // EventSource cannot read the body of an error, so the refusal is sent as an event.
      return void response
        .type("text/event-stream")
        .end(`event: refused\ndata: ${JSON.stringify(error.refusal)}\n\n`);
    }
    await directory.refresh();
    feed.add(query, response);
  });

  return { routes, stop: () => feed.stop() };
}
