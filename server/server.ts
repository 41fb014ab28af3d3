import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { defineRoom, type RegisteredHandler, type Server } from "@colyseus/core";
import { startBots } from "./features/bots/index.ts";
import { startCampaigns } from "./features/campaigns/index.ts";
import { campaignPreview } from "./features/campaigns/preview.ts";
import { CHAT_HANDLERS } from "./features/chat/index.ts";
import { startDrafts } from "./features/drafts/index.ts";
import { startLineups } from "./features/lineups/index.ts";
import { startLobby } from "./features/lobby/index.ts";
import { matchPreview } from "./features/lobby/preview.ts";
import { startMatches } from "./features/matches/index.ts";
import { startMissions } from "./features/missions/index.ts";
import { startPacks } from "./features/packs/index.ts";
import { packPreview } from "./features/packs/preview.ts";
import { createPlayers } from "./features/players/auth.ts";
import { startPlayers } from "./features/players/index.ts";
import { SignOutWatcher } from "./features/players/sign-outs.ts";
import { startProfiles } from "./features/profiles/index.ts";
import { startPush } from "./features/push/index.ts";
import { startQueues } from "./features/queue/index.ts";
import { startRatings } from "./features/ratings/index.ts";
import { createApp } from "./http/app.ts";
import type { Pages } from "./http/pages.ts";
import { createHttpServer, listen, trackConnections } from "./http/server.ts";
import { MatchRegistry } from "./match/runtime/registry.ts";
import { startScheduler } from "./match/runtime/scheduler.ts";
import { ServiceTime } from "./match/runtime/service-time.ts";
import { openServerStore, type ServerStore } from "./match/store/match-store.ts";
import { reseedIfRestored } from "./match/store/restores.ts";
import { watchRemovals } from "./ops/removals.ts";
import { startRetention } from "./ops/retention.ts";
import { SINGLE_NODE } from "./platform/cluster.ts";
import { Limits } from "./platform/limits/limits.ts";
import { MATCH_HANDLERS } from "./rooms/handlers.ts";
import { MATCH_ROOM } from "./rooms/join.ts";
import { MatchRoom } from "./rooms/match-room.ts";
import { startColyseus } from "./rooms/transport.ts";
import type { Feature, Services, Setup } from "./services.ts";
import { rethrowExplained } from "./store/connect.ts";

export interface RunningServer {
  readonly port: number;
  readonly services: Services;
  readonly colyseus: Server;
  stop(): Promise<void>;
}

/** Opens the store, starts every feature, and serves pages, routes and rooms on one port. */
export async function startServer(setup: Setup, pages: Pages): Promise<RunningServer> {
  const { config, games } = setup;
  const store = await openServerStore(config.location, games, { isClustered: Boolean(config.redisUrl) });
  try {
    await reseedIfRestored(store.db, config.location, setup.newSeed);
    return await serveFrom(store, setup, pages);
  } catch (error) {
    await store.close();
    return rethrowExplained(config.location)(error);
  }
}

async function serveFrom(store: ServerStore, setup: Setup, pages: Pages): Promise<RunningServer> {
  const { config, clock } = setup;
  const redisCluster = await openCluster(setup);
  const cluster = redisCluster ?? SINGLE_NODE;
  const serviceTime = await ServiceTime.open({ db: store.db, clock, health: store.health, cluster });
  const matches = new MatchRegistry(store.matches, clock, serviceTime, cluster);
  const limits = new Limits(config.limitScale, clock, cluster.redis);
  const services = {
    ...setup,
    store,
    serviceTime,
    cluster,
    matches,
    players: createPlayers(store.db, clock),
    limits,
    signOuts: new SignOutWatcher(store.db),
  };
  const features: Feature[] = [
    await startPlayers(services),
    startProfiles(services),
    startLineups(services),
    startDrafts(services),
    startMatches(services),
    startMissions(services),
    startCampaigns(services),
    startPacks(services),
    await startPush(services),
    startLobby(services),
    startQueues(services),
    startRatings(services),
    await startBots(services),
    await watchRemovals(services),
    startRetention(services),
    config.metrics ? await (await import("./ops/metrics.ts")).startMetrics(services, config.metrics) : {},
  ];
  const routes = features.flatMap((feature) => feature.routes ?? []);
  const previews = {
    match: matchPreview(services),
    campaign: campaignPreview(services),
    pack: packPreview(services),
  };
  const http = createHttpServer(services, createApp(services, routes, pages(previews)));
  const destroyConnections = trackConnections(http);
  await listen(
    http,
    { port: config.port, host: config.listenAddress },
    { port: "PORT", host: "HOLDOUT_LISTEN" },
  );

  const handlers = { ...MATCH_HANDLERS, ...CHAT_HANDLERS };
  const rooms: Record<string, RegisteredHandler> = Object.assign(
    { [MATCH_ROOM]: defineRoom(MatchRoom, { services, handlers }) },
    ...features.map((feature) => feature.rooms),
  );
  for (const definition of Object.values(rooms)) services.signOuts.watch(definition);
  const colyseus = await startColyseus(http, services, { rooms, ...redisCluster?.colyseus });
  await redisCluster?.join(http, services);
  await serviceTime.start();
  const scheduler = startScheduler(services);

  return {
    port: (http.address() as AddressInfo).port,
    services,
    colyseus,
    async stop() {
      await serviceTime.stop();
      redisCluster?.leave();
      const closed = once(http.close(), "close");
      await Promise.all([scheduler.stop(), colyseus.gracefullyShutdown(false)]);
      destroyConnections();
      await closed;
      matches.removeAllListeners();
      for (const feature of features) await feature.stop?.();
      limits.stop();
      await store.close();
    },
  };
}

async function openCluster({ config, clock }: Setup) {
  if (!config.redisUrl) return undefined;
  const { RedisCluster } = await import("./cluster/redis-cluster.ts");
  return RedisCluster.open(config.redisUrl, clock);
}
