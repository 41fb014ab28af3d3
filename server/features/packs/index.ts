import express, { type RequestHandler } from "express";
import { Refused, refuse, throwIfRefused } from "../../../shared/engine/refusal.ts";
import { parse } from "../../../shared/engine/validation.ts";
import { bodies } from "../../../shared/protocol/requests.ts";
import { addressOf, readPackBody, requireCode } from "../../http/request.ts";
import { checkAccess, NO_SUCH_MATCH } from "../../match/model/guards.ts";
import type { Feature, Services } from "../../services.ts";
import { galleryPage } from "./gallery.ts";
import { publish, setListing, withdraw } from "./publishing.ts";
import { PackReader } from "./reader.ts";
import { publishedBy } from "./store.ts";
import { fileOf, requirePublished, requireVersion, summaryOf, viewOf } from "./versions.ts";

const NO_BODY = refuse("malformed", 'Send { "game", "pack" } as application/json');
const NO_PACK = refuse("unknown-pack", "This table plays the game's own missions, and has no pack");

/** Publishing players' packs, and the gallery. All of it is in the store, so any node can answer. */
export function startPacks(services: Services): Feature {
  const { players, limits, store } = services;
  const { db } = store;
  const reader = new PackReader();
  const routes = express.Router();

  const view = async (typed: string) => viewOf(db, await requirePublished(db, typed));

  /** Before the body is read, as it may be large. */
  const admitAuthor: RequestHandler = async (request, response, next) => {
    const { player } = await players.authenticate(request);
    await limits.throttle("publish", player.id);
    await limits.consume("packs", addressOf(request));
    response.locals.author = player.id;
    next();
  };

  routes.post("/packs", admitAuthor, ...readPackBody, async (request, response) => {
    if (!request.body) throw new Refused(NO_BODY);
    const id = await publish(services, response.locals.author, await reader.read(request.body));
    response.status(201).json(await view(id));
  });

  routes.get("/packs", async (request, response) => {
    response.json(await galleryPage(db, request.query));
  });

  routes.get("/me/packs", async (request, response) => {
    const { player } = await players.authenticate(request);
    response.json((await publishedBy(db, player.id)).map(summaryOf));
  });

  routes.get("/packs/:id", async (request, response) => {
    response.json(await view(request.params.id));
  });

  routes.get("/packs/:id/file", async (request, response) => {
    const version = await requirePublished(db, request.params.id);
    const file = await fileOf(db, version);
    response.attachment(`${version.id}.json`).send(file);
  });

  routes.put("/packs/:id/listing", async (request, response) => {
    const { player } = await players.authenticate(request);
    await setListing(services, player.id, request.params.id, parse(bodies.listing, request.body));
    response.json(await view(request.params.id));
  });

  routes.delete("/packs/:id", async (request, response) => {
    const { player } = await players.authenticate(request);
    await withdraw(services, player.id, request.params.id);
    response.json({});
  });

  routes.get("/tables/:code/pack", async (request, response) => {
    const caller = await players.identify(request);
    const match = await store.matches.load(requireCode(request.params.code));
    if (!match) throw new Refused(NO_SUCH_MATCH);
    throwIfRefused(checkAccess(match, caller?.player.id));
    const { pack } = match.metadata;
    if (!pack) throw new Refused(NO_PACK);
    response.type("json").send(await fileOf(db, await requireVersion(db, pack)));
  });

  return { routes, stop: () => reader.close() };
}
