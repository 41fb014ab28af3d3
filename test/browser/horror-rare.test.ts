import { expect, test } from "vitest";
import { horror } from "../../shared/games/horror/game.ts";
import { seatOf } from "../../shared/games/horror/state/party.ts";
import { position } from "../support/horror.ts";
import { describeInBrowser } from "./harness.ts";
import { perform } from "./horror-driver.ts";
import { stageOf } from "./staged.ts";

const { games, open } = stageOf(horror, [["mara"], ["ines"]], perform);
const seats = { ines: 1 };

describeInBrowser(
  "what a match of Survival Horror seldom comes to",
  (site) => {
    test("an item is used, a gun unjammed and a Zombie fought, with the mouse", async () => {
      const scene = position("I M Z", {
        seats,
        items: { mara: ["handgun", "bandage"] },
        wounds: { mara: 1 },
      });
      const jam = { type: "shot", model: "mara", item: "handgun-1", outcome: "jam", dice: [1], hitsOn: 4 };
      scene.given({ ...jam, aimedAt: "zombie-1", target: "zombie-1", snapFire: false, ap: 0 });
      const { table, play } = await open(site, scene);
      await play({ type: "use", model: "mara", item: "bandage-2" });
      expect((await table()).models.mara.wounds).toBe(0);
      await play({ type: "unjam", model: "mara", item: "handgun-1" });
      await play({ type: "attack", model: "mara", target: "zombie-1" });
    });

    test("the key card unlocks a door", async () => {
      const { table, play } = await open(site, position("I Mk.", { seats, items: { mara: ["keyCard"] } }));
      await play({ type: "door", model: "mara", side: "E", action: "unlock" });
      expect(Object.values((await table()).doors)).not.toMatchObject([{ state: "locked" }]);
    });

    test("a player with no survivor left takes over a spare", async () => {
      const scene = position("M I T", { seats: { mara: 1, ines: 1 } });
      const { table, play } = await open(site, scene.given({ type: "died", model: "teo", killer: "mara" }));
      await play({ type: "takeOver", model: "ines" });
      expect(seatOf(await table(), "ines")).toBe(0);
    });
  },
  { games },
);
