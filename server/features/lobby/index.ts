import express from "express";
import { z } from "zod";
import { PACES } from "../../../shared/protocol/lobby.ts";
import { parse } from "../../../shared/protocol/requests.ts";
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

export function startLobby({ store, matches, clock, games, cluster }: Services): Feature {
  const directory = new Directory(store.db, clock);
  const feed = new Feed(directory, clock);
  const stopHearing = matches.onChange((change) => {
    if (directory.update(change)) feed.changed();
  });
  const stopNews = matches.onInvalidate((code) => {
    directory.markStale(code);
    directory.refresh().then(() => feed.changed(), logError);
  });

  cluster.onWithdraw(() => feed.endStreams());

  const routes = express.Router().get("/lobby", async (request, response) => {
    const query = parse(lobbyQuery, request.query);
    if (query.game) requireById("game", games, query.game);
    await directory.refresh();
    response.set("Cache-Control", "no-store");
    if (request.accepts("json", "text/event-stream") === "text/event-stream") feed.add(query, response);
    else response.json(directory.view(query));
  });

  return {
    routes,
    stop() {
      stopHearing();
      stopNews();
      feed.stop();
    },
  };
}
