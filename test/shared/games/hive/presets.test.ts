import { expect, test } from "vitest";
import { checkGang, gangValidator, isSpyreTeam } from "../../../../shared/games/hive/content/gang.ts";
import {
  followsPreset,
  optionsValidator,
  PRESETS,
  withPace,
  withPreset,
} from "../../../../shared/games/hive/content/options.ts";
import { READY_MADE } from "../../../../shared/games/hive/content/ready-made.ts";

const options = optionsValidator.parse({ teams: 6 });

test("the forum game has no house option, and keeps the number of teams", () => {
  const forum = PRESETS.find(({ name }) => name === "Forum game");
  expect(withPreset({ ...options, earlyDays: true, infiltration: true }, forum)).toEqual({
    teams: 6,
    pace: "daily",
    dayLimit: 0,
    earlyDays: false,
    truce: false,
    quake: false,
    npcs: true,
    monster: 10,
    relics: true,
    infiltration: false,
  });
});

test.each(PRESETS)("$name differs from every other preset", (preset) => {
  expect(PRESETS.filter((each) => followsPreset(withPreset(options, preset), each))).toEqual([preset]);
});

test("a change of pace brings that pace's defaults and keeps the rest", () => {
  const daily = withPace({ ...options, relics: true }, "daily");
  expect(daily).toMatchObject({ dayLimit: 0, truce: true, relics: true });
  expect(withPace({ ...daily, earlyDays: true }, "live")).toEqual({ ...options, relics: true });
});

test("the ready-made teams are legal, and one is Spyrers", () => {
  for (const { gang } of READY_MADE)
    expect(checkGang(gangValidator.parse(gang), [], options)).toBeUndefined();
  expect(READY_MADE.filter(({ gang }) => isSpyreTeam(gang.members))).toHaveLength(1);
});
