import { expect, test } from "vitest";
import { playOut } from "../../../../../shared/engine/simulation/run.ts";
import { horrorBots } from "../../../../../shared/games/horror/bot/bots.ts";
import { contentOf, STANDARD_LENGTH } from "../../../../../shared/games/horror/content/content.ts";
import { mergedInto, packValidator } from "../../../../../shared/games/horror/content/pack.ts";
import { PACKS } from "../../../../../shared/games/horror/packs/catalogue.ts";
import { isMet } from "../../../../../shared/games/horror/rules/mission/objectives.ts";
import { FACTS } from "../../../../../shared/games/horror/validation/winning/facts.ts";
import { Outlook } from "../../../../../shared/games/horror/validation/winning/outlook.ts";
import { times } from "../../../../../shared/util/collections.ts";
import { pick, seededRandom } from "../../../../support/dice.ts";
import { atSetUp, goal, LAYOUT, smallPack } from "../missions/small-mission.ts";

const MISSIONS = Number(process.env.MISSIONS ?? 12);
const SEATS = ["mara", "ines"].map((id) => ({ name: id, lineup: [id], bot: "normal" }));
const DRAWN = { size: 2, tiles: ["gym"], landmarks: [{ tile: "crimeLab", third: "top" }], spare: "crossing" };

/** Locks, keys and things to find, put together with no thought for whether it can be won. */
function randomMission(random) {
  const any = (...choices) => pick(choices, random);
  const tile = () => pick(LAYOUT, random).card;
  const room = () =>
    any({ tile: tile() }, { tile: tile() }, { tile: tile() }, "here", any("far", "beside", "all"));
  const lock = () => ({ type: "door", door: { room: room() }, state: "locked" });
  const effect = () =>
    any(
      {
        type: "door",
        door: any("exit", "nearest", { room: room() }),
        state: any("open", "closed", "locked"),
      },
      { type: "give", item: any("fuse", "keyCard"), room: room() },
      { type: "cache", deck: "fuses", room: room() },
      { type: "spawn", monsters: ["nest"], room: room() },
      { type: "site", site: "panel", room: room() },
      { type: "join", survivor: "kid", room: room() },
      { type: "destroy", room: room() },
    );
  const objective = (index) => ({
    ...any(
      goal("leave", { count: 1 }),
      goal(any("reach", "clear"), { tile: tile() }),
      goal("hold", { tile: tile(), rounds: any(1, 4) }),
      goal("take", { item: "fuse", count: any(1, 2) }),
      goal("kill", { monster: "nest", count: any(1, 2) }),
      goal("work", { site: "panel", count: 1 }),
      goal("last", { rounds: any(2, 5, 6) }),
    ),
    id: `step${index}`,
    ...(index > 0 && any({}, { after: [`step${index - 1}`] })),
    reward: [effect()],
  });
  const cause = () =>
    any(
      { type: "round", round: any(1, 3, 6), ...any({}, { since: "step0" }) },
      { type: any("entered", "laid"), tile: tile() },
      { type: "taken", item: "fuse" },
      { type: "met", objective: "step1" },
    );
  return {
    map: { layout: LAYOUT, ...any({}, { pack: DRAWN }) },
    objectives: times(4, objective),
    losing: { lastRound: 6 },
    triggers: [
      atSetUp(...times(any(0, 1, 2), lock), ...times(5, effect)),
      ...times(3, () => ({ on: cause(), effects: [effect()] })),
    ],
  };
}

test("nothing that the checks rule out ever happens in a match", () => {
  const verdicts = times(MISSIONS, (seed) => {
    const pack = packValidator.parse(mergedInto(PACKS.classic, smallPack(randomMission(seededRandom(seed)))));
    const content = contentOf(pack, "small", "normal", STANDARD_LENGTH);
    const { mission, rules } = content;
    const outlook = new Outlook({
      cards: content,
      mission,
      rules: [rules],
      parties: [2],
      length: STANDARD_LENGTH,
    });
    const { table } = playOut(horrorBots, content, { seed: String(seed), seats: SEATS });
    return [
      ...mission.objectives.map((each) => ({
        what: `seed ${seed}, ${each.id}`,
        happened: isMet(table, each),
        isRuledOut: outlook.obstacleTo(each) !== undefined,
      })),
      ...mission.triggers.map((_, index) => ({
        what: `seed ${seed}, trigger ${index}`,
        happened: Object.keys(table.fired).includes(`mission ${index}`),
        isRuledOut: !outlook.allows(FACTS.fired(index)),
      })),
    ];
  }).flat();
  expect(verdicts.filter(({ happened, isRuledOut }) => happened && isRuledOut)).toEqual([]);
  expect(verdicts.filter(({ happened }) => happened).length).toBeGreaterThan(MISSIONS);
  expect(verdicts.filter(({ isRuledOut }) => isRuledOut).length).toBeGreaterThan(MISSIONS);
});
