import { expect, test } from "vitest";
import { decide, start } from "../../../../../shared/engine/play.ts";
import { contentOf } from "../../../../../shared/games/horror/content/content.ts";
import { horror } from "../../../../../shared/games/horror/game.ts";
import { PACKS } from "../../../../../shared/games/horror/packs/catalogue.ts";
import { placed } from "../../../../../shared/games/horror/packs/station/map.ts";
import { gridOf } from "../../../../../shared/games/horror/state/grid.ts";
import { doorwayOf, isOpenGround, leadsOn } from "../../../../../shared/games/horror/state/layout.ts";
import { readPack } from "../../../../../shared/games/horror/validation/read-pack.ts";
import { times } from "../../../../../shared/util/collections.ts";
import { pick, quickDice, seededRandom } from "../../../../support/dice.ts";
import { nextMove } from "../../../../support/matches.ts";
import { smallPack } from "./small-mission.ts";

const MISSIONS = Number(process.env.MISSIONS ?? 4);
const MAX_MOVES = 150;

function randomTrigger(random) {
  const any = (...choices) => pick(choices, random);
  const effect = () => {
    const room = any("here", "beside", "near", "far", "any", "all", { tile: "crimeLab" });
    return any(
      {
        type: "door",
        door: any("exit", "nearest", { room }),
        state: any("open", "closed", "blocked", "sealed"),
      },
      { type: "spawn", monsters: [any("shape", "nest", "bioWeapon")], room },
      { type: any("collapse", "collapse", "destroy"), room },
      { type: "lights", room, on: any(true, false) },
      { type: "give", item: "fuse" },
      { type: "cache", deck: "fuses", room },
      { type: "site", site: "panel", room },
      { type: "join", survivor: any("kid", "generator"), room },
      { type: "dread", by: any(-5, 5) },
    );
  };
  const on = any(
    { type: "round", round: any(1, 2) },
    { type: "dread", level: 7 },
    { type: "laid" },
    { type: "entered" },
    { type: "taken", item: "fuse" },
  );
  return { on, repeats: true, effects: times(2, effect) };
}

function randomContent(random) {
  const triggers = times(4, () => randomTrigger(random));
  const missions = { small: { ...PACKS.nightfall.missions.nightfall, triggers } };
  return contentOf(readPack({ ...smallPack(), base: "nightfall", missions }, PACKS), "small", "easy", 12);
}

test.each(times(MISSIONS, (seed) => seed))(
  "rule 57: a mission of random triggers plays on, with seed %i",
  (seed) => {
    const [random, dice] = [seededRandom(seed), quickDice(seed)];
    const lineups = [["mara", "teo"], ["ines"], ...(seed % 2 ? [["horde"]] : [])];
    let { table } = start(horror, randomContent(random), lineups, dice);
    for (let move = 0; move < MAX_MOVES && !table.winner; move++) {
      const { seat, intent } = nextMove(horror, table, random);
      const decision = decide(horror, table, seat, intent, dice);
      expect(decision.refusal).toBeUndefined();
      ({ table } = decision);
      for (const event of decision.events) horror.describe(event, table);
      const placedThings = [table.models, table.sites, table.unsearched, table.lurkers, table.marks].flatMap(
        Object.values,
      );
      expect(placedThings.filter((at) => !gridOf(table).isFloor(at))).toEqual([]);
    }
    expect(table.fired).not.toEqual({});
  },
);

test("rule 9: ground that opens only through the cell behind the way out does not lead on", () => {
  const hole = { x: 1, y: -1 };
  const around = [placed("crossing", 1, 0, 0), placed("crossing", 2, -1, 0), placed("crossing", 1, -2, 0)];
  const layout = { content: PACKS.classic, tiles: [placed("exit", 0, 0, 0), ...around] };
  expect([isOpenGround(layout, hole), leadsOn(layout, doorwayOf(hole, "S"))]).toEqual([true, false]);
});
