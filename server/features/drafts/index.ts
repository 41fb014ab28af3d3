import express, { type Request, type RequestHandler } from "express";
import { z } from "zod";
import { Refused, refuse } from "../../../shared/engine/refusal.ts";
import { parse } from "../../../shared/engine/validation.ts";
import { DRAFT_ID, DRAFT_LIMITS } from "../../../shared/protocol/drafts.ts";
import { addressOf, readDraftBody } from "../../http/request.ts";
import { SIZES } from "../../platform/limits/values.ts";
import type { Feature, Services } from "../../services.ts";
import { type DraftKey, draftsOf, findDraft, saveDraft } from "./store.ts";

const draftId = z.string().regex(DRAFT_ID, "A draft's id is 12 small letters and digits");
const version = z.int().positive();
const upload = z.object({
  savedAt: version,
  replaces: version.nullable(),
  document: z.record(z.string(), z.unknown()).nullable(),
});

/** A larger one counts as several, which bounds the time spent parsing them. */
const BYTES_PER_SAVE = 100_000;

const NO_SUCH_DRAFT = refuse("unknown-route", "You have no such draft");
const REFUSALS = {
  stale: refuse("stale", "Another device has changed this draft"),
  "too-many": refuse(
    "too-many",
    `A profile keeps at most ${DRAFT_LIMITS.count} drafts. Delete one to make room`,
  ),
  "too-big": refuse(
    "too-many",
    `A profile keeps at most ${DRAFT_LIMITS.bytes / 1_000_000} MB of drafts. Delete one to make room`,
  ),
};

/** A copy of a player's drafts, which only that player can read. The devices settle what differs between them. */
export function startDrafts({ players, limits, store: { db } }: Services): Feature {
  const routes = express.Router();

  async function keyOf(request: Request<{ id: string }>): Promise<DraftKey> {
    const { player } = await players.authenticate(request);
    return { player: player.id, id: parse(draftId, request.params.id) };
  }

  routes.get("/me/drafts", async (request, response) => {
    const { player } = await players.authenticate(request);
    response.json(await draftsOf(db, player.id));
  });

  routes.get("/me/drafts/:id", async (request, response) => {
    const draft = await findDraft(db, await keyOf(request));
    if (!draft) throw new Refused(NO_SUCH_DRAFT);
    response.type("json").send(`{"savedAt":${draft.saved_at},"document":${draft.document ?? "null"}}`);
  });

  /** Before the body is read, as it may be large. */
  const admit: RequestHandler<{ id: string }> = async (request, response, next) => {
    response.locals.key = await keyOf(request);
    const bytes = Number(request.get("content-length") ?? SIZES.packBodyBytes);
    await limits.consume("draftSaves", addressOf(request), Math.ceil(bytes / BYTES_PER_SAVE));
    next();
  };

  routes.put("/me/drafts/:id", admit, ...readDraftBody, async (request, response) => {
    const sent = parse(upload, request.body);
    const isNew = sent.replaces === null;
    // Only one that is kept counts, as a device goes on offering a draft for which there is no room.
    if (isNew) await limits.check("drafts", addressOf(request));
    const outcome = await saveDraft(db, response.locals.key, sent);
    if (outcome !== "saved") throw new Refused(REFUSALS[outcome]);
    if (isNew) await limits.consume("drafts", addressOf(request));
    response.json({});
  });

  return { routes };
}
