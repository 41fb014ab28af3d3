import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { afterAll, beforeAll, expect, test } from "vitest";
import { previewPath } from "../../../../server/http/previews.ts";
import { GAMES } from "../../../../shared/games/registry.ts";
import { newCampaign } from "../../../support/campaigns.ts";
import { startTestServer } from "../../../support/server.ts";
import { newPlayer, newTable } from "../../../support/visitors.ts";

/** The page's source stands in for the built one: only its head matters here. */
const client = fileURLToPath(new URL("../../../../client", import.meta.url));

let server: Awaited<ReturnType<typeof startTestServer>>;
beforeAll(async () => {
  server = await startTestServer({ client, env: { HOLDOUT_TRUST_PROXY: "loopback" } });
});
afterAll(() => server.stop());

async function previewOf(code, headers?, page = "t") {
  const response = await fetch(`${server.origin}/${page}/${code}`, { headers });
  expect(response.status).toBe(200);
  const tags = (await response.text()).matchAll(/<meta property="og:(.+?)" content="([^"<>]*)" \/>/g);
  return Object.fromEntries([...tags].map(([, key, text]) => [key, text]));
}

const tableOf = async (name) => newTable(server.origin, await newPlayer(server.origin, name), "hive");

test("a link unfurls with the game, the host and a picture, in any letter case", async () => {
  const code = await tableOf("Zoë");
  expect(await previewOf(code.toLowerCase())).toMatchObject({
    title: "Hinterhive, hosted by Zoë",
    url: `${server.origin}/t/${code}`,
    image: `${server.origin}/previews/hive.jpg`,
  });
  expect((await previewOf(code, { "x-forwarded-proto": "https" })).image).toMatch(/^https:/);
});

test("the host's name stays text", async () => {
  expect((await previewOf(await tableOf(`"><b>$' $& \u202e`))).title).toBe(
    "Hinterhive, hosted by &quot;&gt;&lt;b&gt;$&#39; $&amp;",
  );
});

test.each(["BBBBBBBB", "nonsense"])("%s is no table, and gets the plain page", async (code) => {
  expect(await previewOf(code)).toEqual({});
});

test("a campaign's link unfurls with how it stands, whatever punctuation follows it", async () => {
  const { code, members } = await newCampaign(server.origin);
  expect(await previewOf(`${code.toLowerCase()}).`, {}, "n")).toMatchObject({
    title: expect.stringMatching(/, a campaign of Survival Horror$/),
    description: (await members[0].read()).progress.summary,
    url: `${server.origin}/n/${code}`,
  });
  expect(await previewOf("B".repeat(code.length), {}, "n")).toEqual({});
});

test.each(GAMES)("$title has a picture", ({ id }) => {
  expect(existsSync(`${client}/public${previewPath(id)}`)).toBe(true);
});
