import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { Redis } from "ioredis";
import { expect, onTestFinished, test } from "vitest";
import { seededRandom } from "../../support/dice.ts";
import { describeWith } from "../../support/needs.ts";
import { buildProgram } from "../../support/process.ts";
import { runSql } from "../../support/run-sql.ts";
import { Cluster } from "./cluster.ts";
import { duelQueue } from "./duels.ts";
import { findTwins, recordOwners, unrated } from "./twins.ts";

const chaos = (words) =>
  promisify(execFile)(process.execPath, ["--import", "tsx", "test/chaos/run.ts", ...words.split(" ")]);

describeWith("postgres", "chaos, on PostgreSQL", () =>
  describeWith("redis", "with Redis", () =>
    describeWith("nginx", "behind the proxy", () => {
      test("a cluster plays on through each fault, and loses nothing", async () => {
        const { stdout } = await chaos(
          "--cluster --json --seed 1 --nodes 2 --rounds 1 --faults kill freeze redis postgres upgrade",
        );
        const result = JSON.parse(stdout);
        expect(result).toMatchObject({ lost: 0, twice: 0, twins: 0 });
        expect(result.acknowledged).toBeGreaterThan(100);
        expect(result.rated).toBeGreaterThan(5);
        const recovered = Object.entries(result.recoveries).map(([name, { tables }]) => [
          name,
          tables.length,
        ]);
        expect(Object.fromEntries(recovered)).toEqual({
          kill: 1,
          freeze: 1,
          redis: 1,
          postgres: 1,
          upgrade: 2,
        });
      });

      async function duelOnOneNode() {
        const program = await buildProgram();
        const cluster = new Cluster(program);
        onTestFinished(() => program.remove().then(() => cluster.remove()));
        await cluster.start(1);
        const { location } = cluster;
        await recordOwners(location);
        const party = await duelQueue(cluster.origin)();
        await party.takeReservedSeats();
        return { cluster, location, party };
      }

      test("a clock that runs out as a new room is first joined is no sign of a twin", async () => {
        const { cluster, location, party } = await duelOnOneNode();
        await party.leave();
        const redis = new Redis(cluster.redis.url);
        onTestFinished(() => redis.disconnect());
        await expect.poll(() => redis.hexists("holdout:rooms", party.code)).toBe(0);
        await runSql(
          location,
          `update matches set affairs = jsonb_set(affairs::jsonb, '{node}', '"dead"')::text;
          update deadlines set due = 1 where kind = 'turn'`,
        );
        const page = party.newPage(cluster.origin, party.players[0]);
        await page.reach(2);
        page.leave();
        expect(await runSql(location, "select node from chaos_owners where version = 2")).toEqual([
          { node: "dead" },
        ]);
        expect(await findTwins([party], location)).toEqual([]);
      });

      test("each sign of a twin is noticed", async () => {
        const { cluster, location, party } = await duelOnOneNode();
        await party.finish(seededRandom(1));
        await expect.poll(() => unrated(location)).toEqual([]);
        await party.leave();

        const signs = async () => (await findTwins([party], location)).map(({ sign }) => sign);
        const afterDamage = async (damage) => {
          const before = await signs();
          await (typeof damage === "string" ? runSql(location, damage) : damage());
          return (await signs()).filter((sign) => !before.includes(sign));
        };
        expect(await signs()).toEqual([]);
        expect(await afterDamage("update chaos_owners set node = 'another' where version = 3")).toEqual([
          "an ousted room acknowledged version 3",
        ]);
        expect(
          await afterDamage(() => party.connections[1].actions[3].events.push({ type: "other" })),
        ).toEqual(["two actions were acknowledged as version 4"]);
        expect(await afterDamage(() => party.commands[1].answers.push({ version: 2 }))).toEqual([
          "two actions were acknowledged as version 2",
        ]);

        await runSql(location, "delete from rating_changes");
        await runSql(location, "update matches set ratings_applied = 0");
        expect(await unrated(location)).toEqual([party.code]);
        // A node that starts rates what is owed.
        await cluster.nodes[0].kill();
        await cluster.replace(cluster.nodes[0]);
        await expect.poll(signs).toContain("it was rated twice");

        expect(
          await afterDamage(`insert into seats (match, seat, player, name, salt, ready, reserve_spent, timeouts, wants_pause)
            select (select min(code) from matches where code <> match), 0, player, name, salt, 0, 0, 0, 0
            from seats where seat = 0`),
        ).toEqual(["its players were given two tables"]);
      });
    }),
  ),
);
