import express, { type Request } from "express";
import { Refused } from "../../../shared/engine/refusal.ts";
import { parse } from "../../../shared/engine/validation.ts";
import { type CampaignSummary, parseCampaignCode } from "../../../shared/protocol/campaigns.ts";
import { bodies } from "../../../shared/protocol/requests.ts";
import { addressOf, requireCode } from "../../http/request.ts";
import type { Feature, Services } from "../../services.ts";
import { NO_SUCH_CAMPAIGN } from "./campaign.ts";
import { findCampaign, leaveCampaign, requireCampaign } from "./changes.ts";
import { launchIfDue } from "./launch.ts";
import { choose, found, join, setReady, visit } from "./members.ts";
import { joinedAmong, recentCampaignsOf, standingOf } from "./store.ts";
import { summaryOf, viewOf } from "./view.ts";

const MAX_ENDED_SUMMARIES = 20;

function requireCampaignCode({ params }: Request<{ code: string }>): string {
  const code = parseCampaignCode(params.code);
  if (!code) throw new Refused(NO_SUCH_CAMPAIGN);
  return code;
}

/** Unfinished campaigns first, and each kind with the latest first. */
async function summariesOf(services: Services, player: string): Promise<CampaignSummary[]> {
  const summaries: CampaignSummary[] = [];
  for (const code of await recentCampaignsOf(services.store.db, player, MAX_ENDED_SUMMARIES)) {
    const campaign = await findCampaign(services, code);
    if (campaign) summaries.push(summaryOf(campaign));
  }
  const rank = ({ progress }: CampaignSummary) => Number(progress.phase === "ended");
  return summaries.sort((a, b) => rank(a) - rank(b) || b.activeAt - a.activeAt);
}

/** Pages poll, and all that they are told is in the store, so any node can answer. */
export function startCampaigns(services: Services): Feature {
  const { players, clock } = services;
  const routes = express.Router();

  async function resolve(request: Request<{ code: string }>) {
    const { player } = await players.authenticate(request);
    return { code: requireCampaignCode(request), player: player.id, address: addressOf(request) };
  }

  async function view(code: string) {
    return viewOf(await requireCampaign(services, code), clock.now());
  }

  routes.get("/me/campaigns", async (request, response) => {
    const { player } = await players.authenticate(request);
    response.json(await summariesOf(services, player.id));
  });

  routes.get("/tables/:code/campaign", async (request, response) => {
    const { player } = await players.authenticate(request);
    const { db } = services.store;
    const campaign = (await standingOf(db, requireCode(request.params.code)))?.campaign;
    const [code] = campaign ? await joinedAmong(db, player.id, [campaign]) : [];
    response.json({ code });
  });

  routes.post("/campaigns", async (request, response) => {
    const { player } = await players.authenticate(request);
    const body = parse(bodies.campaign, request.body);
    await services.limits.consume("campaigns", addressOf(request));
    response.status(201).json(await view(await found(services, player.id, body)));
  });

  routes.get("/campaigns/:code", async (request, response) => {
    response.json(await view(requireCampaignCode(request)));
  });

  routes.put("/campaigns/:code/members/me", async (request, response) => {
    const { code, player } = await resolve(request);
    await join(services, code, player);
    response.json(await view(code));
  });

  routes.delete("/campaigns/:code/members/me", async (request, response) => {
    const { code, player } = await resolve(request);
    await leaveCampaign(services, code, player);
    response.json({});
  });

  routes.post("/campaigns/:code/choices", async (request, response) => {
    const { code, player } = await resolve(request);
    await choose(services, code, player, parse(bodies.choice, request.body).choice);
    response.json(await view(code));
  });

  routes.put("/campaigns/:code/ready", async (request, response) => {
    const { code, ...starter } = await resolve(request);
    await setReady(services, code, starter.player, parse(bodies.ready, request.body).ready);
    response.json(viewOf(await launchIfDue(services, code, starter), clock.now()));
  });

  // The member who was waited for may have gone since, so a visit can start the match too.
  routes.post("/campaigns/:code/visit", async (request, response) => {
    const { code, ...starter } = await resolve(request);
    await visit(services, code, starter.player);
    response.json(viewOf(await launchIfDue(services, code, starter), clock.now()));
  });

  return { routes };
}
