import { expect, onTestFinished, test } from "vitest";
import { startPostgres } from "../support/postgres.ts";
import { buildProgram } from "../support/process.ts";
import { PROGRAMS } from "../support/programs.ts";
import { startProxy } from "../support/proxy.ts";
import { startRedis } from "../support/redis.ts";
import {
  button,
  describeInBrowser,
  endScreen,
  HOSTNAME,
  hostTable,
  LAPTOP,
  openSettings,
  sitDown,
} from "./harness.ts";
import { deployGangs, doAny } from "./hive-driver.ts";

const { nginx, postgres, redis } = PROGRAMS;

async function removedAfter(starting) {
  const part = await starting;
  onTestFinished(() => part.remove());
  return part;
}

describeInBrowser("two nodes behind the proxy", (site) => {
  test.runIf(nginx.found && postgres.found && redis.found)(
    "players who enter by different nodes play, and go on with no click when their room's node is killed",
    async () => {
      const env = {
        DATABASE_URL: (await removedAfter(startPostgres(postgres.found))).url,
        REDIS_URL: (await removedAfter(startRedis(redis.found))).url,
        HOLDOUT_TRUST_PROXY: "loopback",
      };
      const program = await removedAfter(buildProgram({ client: site.client }));
      const [a, b] = await Promise.all([program.serve(env), program.serve(env)]);
      const proxy = await removedAfter(startProxy(nginx.found, [a.port]));
      const device = { ...LAPTOP, baseURL: `http://${HOSTNAME}:${proxy.port}` };
      const [ada, ben] = [await site.newVisitor(device), await site.newVisitor(device)];
      const [adas, bens] = [ada, ben].map((page) => {
        const paths: string[] = [];
        page.on("websocket", (socket) => paths.push(new URL(socket.url()).pathname));
        return paths;
      });

      // The proxy takes turns, so each enters while it knows of one node. The room opens on Ada's.
      const link = await hostTable(ada, "Ada", "Hinterhive");
      await proxy.reload([b.port]);
      await sitDown(ben, link, "Ben");
      await proxy.reload([a.port, b.port]);
      await openSettings(ada);
      await ada.getByLabel("Day limit").fill("1");
      await ada.getByLabel("Day limit").blur();
      const [first, second] = await deployGangs(ada, ben);
      await doAny(first, "Order");

      const [firstRoom] = adas;
      expect(new Set([...adas, ...bens])).toEqual(new Set([firstRoom]));
      const entrances = [...adas.map(() => a.port), ...bens.map(() => b.port)];
      const loads: string[] = [];
      for (const page of [ada, ben]) page.on("load", () => loads.push(page.url()));
      site.allowErrors(/status of 50[234]|WebSocket connection to .* failed/);
      const rejoined = [ada, ben].map(async (page) => {
        const socket = await page.waitForEvent("websocket", (socket) => !socket.url().includes(firstRoom));
        await socket.waitForEvent("framereceived");
        await page.getByText("Reconnecting").waitFor({ state: "detached" });
      });
      await a.kill();
      await Promise.all(rejoined);

      // A socket is logged as it closes.
      const logged = () =>
        proxy
          .accessLog()
          .flatMap(({ path, status, node }) => (path === firstRoom && status === 101 ? node : []));
      await expect.poll(() => logged().sort()).toEqual(entrances.sort());

      await button(first, "Waive the order").click();
      await button(second, "Pass the day").click();
      await button(first, "Pass the day").click();
      for (const page of [ada, ben]) {
        await endScreen(page).waitFor();
        const log = page.getByRole("log", { includeHidden: true });
        expect(await log.getByText(/to act again/).count()).toBe(1);
        expect(await log.getByText(/waive/).count()).toBe(1);
      }
      expect(loads).toEqual([]);
    },
  );
});
