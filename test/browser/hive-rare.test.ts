import { expect, test } from "vitest";
import { hive } from "../../shared/games/hive/game.ts";
import { gang, order, position } from "../support/hive.ts";
import { describeInBrowser } from "./harness.ts";
import { perform } from "./hive-driver.ts";
import { stageOf } from "./staged.ts";

const { games, open } = stageOf(hive, [gang("Rats"), gang("Cogs")], perform);

describeInBrowser(
  "what a match of Hinterhive seldom comes to",
  (site) => {
    test("Relics, a Medic, a new Leader and the Monster can all be worked with the mouse", async () => {
      const units = {
        a1: "ganger medic @0",
        a2: "ganger @0 2h",
        a3: "heavy @0 +sniper",
        a4: "ganger @0",
        b1: "leader @3",
        m: "monster @3",
      };
      const { table, play } = await open(site, position(units, { lying: { raider: 0 } }));
      await play({ type: "provoke", unit: "m" });
      await play({ type: "treat", unit: "a1", use: ["medic"], target: "a2" });
      await play({ type: "take", unit: "a2", relic: "raider" });
      await play({ type: "give", unit: "a3", relic: "sniper", target: "a1" });
      await play({ type: "promote", unit: "a4" });
      expect((await table()).relics).toEqual({ raider: { holder: "a2" }, sniper: { holder: "a1" } });
    });

    test("an order can be waived", async () => {
      const units = { a1: "leader @0", a2: "ganger @0", b1: "leader @3" };
      const { table, play } = await open(site, position(units, { pace: "live" }));
      await play(order("a1", "a2"));
      await play({ type: "waive" });
      expect((await table()).turn).toBe(1);
    });
  },
  { games },
);
