import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { HERE_MS, IDLE_MS, MAX_WAIT_MS } from "../../../../server/features/campaigns/attendance.ts";
import { horrorCampaign } from "../../../../shared/games/horror/campaign/campaign.ts";
import { offerTo } from "../../../../shared/games/horror/campaign/careers.ts";
import { openRoads } from "../../../../shared/games/horror/campaign/route.ts";
import {
  campaigner,
  loseMission,
  newCampaign,
  resignMission,
  startMission,
} from "../../../support/campaigns.ts";
import { FakeClock } from "../../../support/clock.ts";
import { throughJson } from "../../../support/properties.ts";
import { startTestServer } from "../../../support/server.ts";
import { describeStores } from "../../../support/stores.ts";
import { call, newPlayer, Visitor } from "../../../support/visitors.ts";

const STEP_MS = (HERE_MS * 2) / 3;

const voteIn = ({ state }) => ({ type: "road", road: openRoads(state.chapters)[0] });
const attendance = ({ members }) =>
  members.map(({ isHere, isReady }) => (isReady ? "ready" : isHere ? "here" : "away"));

describeStores("a campaign", (newLocation) => {
  const clock = new FakeClock();
  let server: Awaited<ReturnType<typeof startTestServer>>;
  beforeAll(async () => {
    server = await startTestServer({ location: await newLocation(), clock });
  });
  afterAll(() => server.stop());

  const get = async (path, { token }) => (await call(server.origin, "GET", path, { token })).body;
  const pass = (ms) => clock.skipTo(clock.now() + ms);

  /** Lets time pass with these members' pages open. Resolves with the last view. */
  async function stay(members, ms) {
    let view: unknown;
    for (let left = ms; left > 0; left -= STEP_MS) {
      pass(Math.min(left, STEP_MS));
      for (const member of members) view = await member.visit();
    }
    return view;
  }

  test("is played to its end, one chapter for each match", async () => {
    const { code, members } = await newCampaign(server.origin);
    const [ann, bo] = members;
    const matches = [await loseMission(members)];

    const { state, progress } = await ann.read();
    const { survivor } = state.party[0];
    const [advance] = offerTo(state, survivor);
    await ann.choose({ type: "advance", survivor, advance });
    expect((await bo.visit()).state.careers[survivor].advances).toEqual([advance]);
    expect(await get("/me/campaigns", bo.player)).toMatchObject([
      { code, players: ["Ann", "Bo"], progress: { played: 1 } },
    ]);

    while (matches.length < progress.length) matches.push(await loseMission(members));
    expect(await campaigner(server.origin, code).read()).toMatchObject({
      chapters: matches,
      progress: { phase: "ended" },
    });
    expect(await ann.ready()).toMatchObject({ code: "match-over" });
    expect((await get("/me/matches", ann.player)).map(({ campaign }) => campaign)).toEqual(
      matches.map(() => code),
    );

    const next = await call(server.origin, "POST", "/campaigns", { ...bo.player, body: { game: "horror" } });
    expect((await get("/me/campaigns", bo.player)).map((each) => each.code)).toEqual([next.body.code, code]);
  });

  test("makes a match with its own content and seats, which no request can change", async () => {
    const { members } = await newCampaign(server.origin);
    const [ann] = members;
    await loseMission(members);
    const match = await startMission(members);
    const expected = horrorCampaign.match((await ann.read()).state);
    const host = await members[1].enter(match);
    expect(host.view).toMatchObject({
      inCampaign: true,
      status: "playing",
      rated: false,
      host: host.player.id,
    });
    expect(host.view.seats.map(({ player, claims }) => [player, claims])).toEqual(
      expected.seats.map(({ member, lineup }) => [member, lineup]),
    );
    expect(throughJson(host.content)).toEqual(throughJson(expected.content));
    expect((await get(`/tables/${match}/replay`, ann.player)).content).toEqual(throughJson(expected.content));

    const requests = {
      options: { options: {} },
      lineup: { lineup: expected.seats[0].lineup },
      settings: { settings: { listed: true } },
      kick: { player: ann.player.id },
      addBot: {},
      stand: {},
    };
    for (const [type, payload] of Object.entries(requests))
      expect(await host.refusal(type, payload), type).toMatchObject({ code: "already-started" });

    await resignMission(members, match);
    expect((await host.refusal("rematch")).message).toMatch(/no rematch/);
    await host.leave();
  });

  test("has bots play for companions and for a missing member, who can take the seat back", async () => {
    const [ann, bo] = (await newCampaign(server.origin, ["Ann", "Bo"], { survivors: 3 })).members;
    pass(HERE_MS);
    const late = await bo.enter(await startMission([ann]));
    expect(late.view.seats.map(({ bot, standIn }) => [Boolean(bot), standIn])).toEqual([
      [false, false],
      [true, true],
      [true, false],
    ]);
    await late.request("takeSeatBack");
    await late.until(() => !late.view.seats[1].bot);
    await late.leave();
  });

  test("lets a member who has resigned end a pause, hurry the others, and have a bot play for one who has gone", async () => {
    const { members } = await newCampaign(server.origin);
    const match = await startMission(members);
    const [ann, bo] = await Promise.all(members.map((member) => member.enter(match)));
    await ann.request("resign");
    expect(await ann.refusal("pause", { on: true })).toMatchObject({ code: "not-now" });
    await bo.request("pause", { on: true });
    await ann.until(() => ann.view.paused);
    await ann.request("pause", { on: false });
    await ann.request("hurry");
    await ann.until(() => !ann.view.paused && ann.view.clock);

    for (const seat of [1, 2])
      expect(await ann.refusal("standIn", { seat })).toMatchObject({ code: "not-now" });
    await bo.leave();
    await ann.until(() => !ann.view.seats[1].online);
    await ann.request("standIn", { seat: 1 });
    await ann.until(() => ann.view.seats[1].standIn);
    await ann.leave();
  });

  describe("starts its next match", () => {
    test("once everyone who is here is ready", async () => {
      const [ann, bo] = (await newCampaign(server.origin)).members;
      expect(attendance(await ann.ready())).toEqual(["ready", "here"]);
      await ann.ready(false);
      expect(await bo.ready()).not.toHaveProperty("match");
      expect(await ann.ready()).toHaveProperty("match");
    });

    test("once the member who was choosing has gone", async () => {
      const [ann] = (await newCampaign(server.origin)).members;
      await ann.ready();
      expect(await stay([ann], HERE_MS - 1)).not.toHaveProperty("match");
      expect(await stay([ann], 1)).toHaveProperty("match");
    });

    test("in spite of an idle page, but not while its member goes on choosing", async () => {
      const { members } = await newCampaign(server.origin);
      const [ann, bo] = members;
      expect((await ann.ready()).startsAt).toBe(clock.now() + IDLE_MS);
      const view = await stay(members, IDLE_MS - 1);
      expect((await bo.choose(voteIn(view))).startsAt).toBe(clock.now() + IDLE_MS);
      expect(await stay(members, IDLE_MS - 1)).not.toHaveProperty("match");
      expect(await stay(members, 1)).toHaveProperty("match");
    });

    test("in the end, however long a member goes on choosing", async () => {
      const { members } = await newCampaign(server.origin);
      const [ann, bo] = members;
      const vote = voteIn(await ann.ready());
      const latest = clock.now() + MAX_WAIT_MS;
      while (clock.now() < latest - 1) {
        expect(await stay(members, Math.min(IDLE_MS / 2, latest - 1 - clock.now()))).not.toHaveProperty(
          "match",
        );
        await bo.choose(vote);
      }
      expect((await bo.ready(false)).startsAt).toBe(latest);
      expect(await stay(members, 1)).toHaveProperty("match");
    });

    test("never by a readiness from an earlier visit or for an earlier match", async () => {
      const { members } = await newCampaign(server.origin);
      const [ann] = members;
      await ann.ready();
      pass(HERE_MS);
      expect(attendance(await ann.visit())).toEqual(["here", "away"]);
      await members[1].visit();
      await loseMission(members);
      expect(attendance(await ann.visit())).toEqual(["here", "here"]);
    });

    test("once, however many ask together", async () => {
      const { members } = await newCampaign(server.origin);
      const answers = await Promise.all([...members, ...members, ...members].map((member) => member.ready()));
      const { match } = await members[0].read();
      expect(answers.filter((view) => !view.state || (view.match ?? match) !== match)).toEqual([]);
      expect((await get("/me/matches", members[0].player)).map(({ code }) => code)).toEqual([match]);
    });
  });

  test("tells its code only to its members, whoever watches its match or has a seat there", async () => {
    const { code, members } = await newCampaign(server.origin);
    const [ann, bo] = members;
    const match = await startMission(members);
    const watcher = await Visitor.join(server.origin, match, await newPlayer(server.origin, "Cy"));
    await bo.leave();
    await resignMission(members, match);
    await watcher.until(() => watcher.view.status === "over");

    const paths = [`/tables/${match}/campaign`, `/tables/${match}/replay`, "/me/matches", "/me/campaigns"];
    for (const { player } of [watcher, bo])
      for (const path of [...paths, `/players/${ann.player.id}/matches`])
        expect(JSON.stringify(await get(path, player)), path).not.toContain(code);
    expect(JSON.stringify([watcher.view, watcher.content])).not.toContain(code);
    expect(await get(`/tables/${match}/campaign`, ann.player)).toEqual({ code });
    await watcher.leave();
  });

  test("keeps every choice of members who choose together", async () => {
    const { members } = await newCampaign(server.origin, ["A", "B", "C", "D", "E", "F"]);
    const vote = voteIn(await members[0].read());
    await Promise.all(members.map((member) => member.choose(vote)));
    expect((await members[0].read()).state.party.map((place) => place.vote)).toEqual(
      members.map(() => vote.road),
    );
  });

  test("can be read by anyone with its link, joined between matches, and left at any time", async () => {
    const { code, members } = await newCampaign(server.origin);
    const cy = campaigner(server.origin, code.toLowerCase(), await newPlayer(server.origin, "Ann"));
    const view = await cy.visit();
    expect(view.members).toHaveLength(2);
    for (const answer of [await cy.choose(voteIn(view)), await cy.ready()])
      expect(answer.code).toBe("not-seated");
    expect(await campaigner(server.origin, code).join()).toMatchObject({ code: "unknown-player" });

    const match = await startMission(members);
    expect(await cy.join()).toMatchObject({ code: "not-now" });
    await members[1].leave();
    await resignMission(members, match);
    const joined = await cy.join();
    expect(await cy.join()).toEqual(joined);
    expect(new Set(joined.members.map(({ name }) => name)).size).toBe(2);

    for (const member of [...members, cy, cy]) expect(await member.leave()).toEqual({});
    expect(await cy.read()).toMatchObject({ code: "unknown-table" });
    expect(await get("/me/matches", members[0].player)).toEqual([
      expect.not.objectContaining({ campaign: code }),
    ]);
  });

  test("takes nothing from a client but its options and the choices on offer", async () => {
    const [ann] = (await newCampaign(server.origin)).members;
    const before = await ann.read();
    const { survivor } = before.state.party[0];
    const choices = [
      {
        type: "gear",
        survivor,
        item: Object.keys(horrorCampaign.match(horrorCampaign.launch(before.state)).content.items)[0],
      },
      { type: "advance", survivor, advance: "constructor" },
      { ...voteIn(before), stash: ["anything"] },
      undefined,
    ];
    for (const choice of choices) expect(await ann.choose(choice)).toHaveProperty("message");
    expect(await ann.read()).toEqual(before);

    const post = async (path, body) =>
      (await call(server.origin, "POST", path, { ...ann.player, body })).body;
    const smuggled = { stash: ["anything"], campaign: before.code, content: { mine: true } };
    const { state } = await post("/campaigns", { game: "horror", options: smuggled, state: smuggled });
    expect(state).toMatchObject({ stash: [], options: before.state.options });
    const { code } = await post("/tables", { game: "horror", ...smuggled });
    const { content, metadata } = await server.store.matches.load(code);
    expect([content, metadata.campaign]).toEqual([undefined, undefined]);
    expect((await post("/campaigns", { game: "hive" })).message).toBe(
      'There is no game with a campaign called "hive", only "horror".',
    );
  });
});
