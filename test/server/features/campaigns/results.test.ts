import { mkdtempSync, renameSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { abort } from "../../../../server/match/model/aborting.ts";
import { statusOf } from "../../../../server/match/model/match.ts";
import { log } from "../../../../server/platform/log.ts";
import { checkDice } from "../../../../shared/engine/replay/check.ts";
import { parseReplay } from "../../../../shared/engine/replay/parse.ts";
import { horrorCampaign } from "../../../../shared/games/horror/campaign/campaign.ts";
import { GAMES } from "../../../../shared/games/registry.ts";
import { loseMission, newCampaign, resignMission, startMission } from "../../../support/campaigns.ts";
import { buildProgram } from "../../../support/process.ts";
import { throughJson } from "../../../support/properties.ts";
import { runSql } from "../../../support/run-sql.ts";
import { startTestServer } from "../../../support/server.ts";
import { describeStores, envOf } from "../../../support/stores.ts";
import { call } from "../../../support/visitors.ts";
import { describeCluster } from "../../cluster/nodes.ts";

let program: Awaited<ReturnType<typeof buildProgram>>;
beforeAll(async () => {
  program = await buildProgram();
});
afterAll(() => program.remove());

/** Reads the campaign from every member at once. Resolves with the one answer that they must all get. */
async function readTogether(members) {
  const views = await Promise.all([...members, ...members].map((member) => member.read()));
  const [first, ...others] = views.map(({ members: _, ...view }) => view);
  for (const view of others) expect(view).toEqual(first);
  return first;
}

describeStores("a mission's result", (newLocation) => {
  async function start(location?) {
    const at = location ?? (await newLocation());
    const server = await startTestServer({ location: at });
    onTestFinished(() => server.stop());
    return { server, holdout: (...words) => program.run(words, envOf(at)) };
  }

  test("is applied once after a SIGKILL between the match's end and the campaign's update", async () => {
    const location = await newLocation();
    const doomed = await program.serve(envOf(location));
    const { members } = await newCampaign(doomed.origin);
    const match = await startMission(members);
    const before = await members[0].read();
    await resignMission(members, match);
    await doomed.kill();
    expect(await runSql(location, "select current_match from campaigns")).toEqual([{ current_match: match }]);

    const { server } = await start(location);
    const { table } = await server.store.matches.load(match);
    const after = await readTogether(members.map((member) => member.at(server)));
    expect(after).toMatchObject({ revision: before.revision + 1, chapters: [match] });
    expect(after.state).toEqual(throughJson(horrorCampaign.finish(before.state, table)));
  });

  test("cannot be left without a match, nor a match without its campaign, by a write that fails", async () => {
    const logged = vi.spyOn(log, "error").mockImplementation(() => {});
    onTestFinished(() => logged.mockRestore());
    const { server } = await start();
    const { db } = server.store;
    const [ann] = (await newCampaign(server.origin, ["Ann"])).members;
    const before = await ann.read();

    // The first action is the last row that a start writes.
    await db.schema.alterTable("actions").renameTo("elsewhere").execute();
    expect(await ann.ready()).toMatchObject({ code: "store-down" });
    await db.schema.alterTable("elsewhere").renameTo("actions").execute();
    expect(await ann.read()).toMatchObject({ revision: before.revision, state: before.state });
    expect(await db.selectFrom("matches").selectAll().execute()).toEqual([]);
    expect(await ann.visit()).toHaveProperty("match");
  });

  test("outlasts the removal of its match, and a match that is removed before its end is played again", async () => {
    const { server, holdout } = await start();
    const { members } = await newCampaign(server.origin);
    const ended = await loseMission(members);
    await holdout("remove", "match", ended);
    const halted = await startMission(members);
    await holdout("remove", "match", halted);
    const view = await readTogether(members);
    expect(view).toMatchObject({ chapters: [ended], progress: { phase: "between", played: 1 } });
    expect(await server.store.db.selectFrom("contents").selectAll().execute()).toEqual([]);

    const again = await loseMission(members);
    expect((await members[0].read()).chapters).toEqual([ended, again]);
  });

  test("does not count if the match is aborted", async () => {
    const { server } = await start();
    const { members } = await newCampaign(server.origin);
    await server.services.matches.change(await startMission(members), (match) => abort(match, []));
    expect(await readTogether(members)).toMatchObject({
      chapters: [],
      progress: { phase: "between", played: 0 },
    });
  });
});

test("bots play a mission out, unwatched, once its only person has resigned, and its replay is fair", async () => {
  const server = await startTestServer({ seed: "5e".repeat(32) });
  onTestFinished(() => server.stop());
  const { members } = await newCampaign(server.origin, ["Ann"]);
  const match = await startMission(members);
  const hasEnded = new Promise((resolve) =>
    server.services.matches.on("change", (change) => statusOf(change.match) === "over" && resolve()),
  );
  await resignMission(members, match);
  await hasEnded;
  expect((await members[0].read()).chapters).toEqual([match]);

  const { game, replay } = parseReplay(
    (await call(server.origin, "GET", `/tables/${match}/replay`)).body,
    GAMES,
  );
  expect(checkDice(game, replay).kind).toBe("fair");
});

test("a backup from between a match's end and the campaign's update has the result, once", async () => {
  const location = { folder: mkdtempSync(join(program.folder, "data-")) };
  const restored = { folder: mkdtempSync(join(program.folder, "data-")) };
  const original = await startTestServer({ location });
  const { members } = await newCampaign(original.origin);
  await loseMission(members);
  const backup = join(restored.folder, "backup");
  expect(await program.run(["backup", backup], envOf(location))).toMatchObject({ status: 0 });
  const known = await readTogether(members);
  await loseMission(members);
  await original.stop();

  renameSync(backup, join(restored.folder, "holdout.sqlite"));
  const server = await startTestServer({ location: restored });
  onTestFinished(() => server.stop());
  const back = members.map((member) => member.at(server));
  expect(await readTogether(back)).toEqual(known);
  const next = await loseMission(back);
  expect((await back[0].read()).chapters).toEqual([...known.chapters, next]);
});

describeCluster("a campaign on a cluster", (cluster) => {
  test("starts each match once and counts it once, though a node is killed as the last one ends", async () => {
    const nodes = await Promise.all([cluster.node(), cluster.node()]);
    const campaign = await newCampaign(nodes[0].origin);
    const members = campaign.members.map((member, index) => member.at(nodes[index]));
    const chapters = [];
    async function playTogether() {
      const answers = await Promise.all([...members, ...members].map((member) => member.ready()));
      expect(answers.filter((answer) => !answer.state)).toEqual([]);
      chapters.push((await readTogether(members)).match);
      await resignMission(members, chapters.at(-1));
    }

    for (const played of [1, 2]) {
      await playTogether();
      expect(await readTogether(members)).toMatchObject({ chapters, progress: { played } });
    }
    await playTogether();
    await nodes[0].kill();
    const survivors = members.map((member) => member.at(nodes[1]));
    expect(await readTogether(survivors)).toMatchObject({ chapters, progress: { played: 3 } });
    expect(await cluster.sql("select code from matches")).toHaveLength(3);
  });
});
