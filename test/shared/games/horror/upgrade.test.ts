import { expect, test } from "vitest";
import { checkDice } from "../../../../shared/engine/replay/check.ts";
import { toFile } from "../../../../shared/engine/replay/file.ts";
import { parseReplay } from "../../../../shared/engine/replay/parse.ts";
import { playBack } from "../../../../shared/engine/replay/playback.ts";
import { modelLook } from "../../../../shared/games/horror/content/looks.ts";
import { DIFFICULTY_IDS } from "../../../../shared/games/horror/content/rules.ts";
import { horror } from "../../../../shared/games/horror/game.ts";
import { MISSIONS } from "../../../../shared/games/horror/packs/catalogue.ts";
import { MAX_LENGTH, MIN_LENGTH } from "../../../../shared/games/horror/packs/options.ts";
import { isAccomplished } from "../../../../shared/games/horror/rules/mission/objectives.ts";
import { times } from "../../../../shared/util/collections.ts";
import { mergePatch } from "../../../../shared/util/merge-patch.ts";
import { fixture } from "../../engine/replay/recordings.ts";

const FILE = JSON.parse(fixture("v3-horror"));

const read = (file) => parseReplay(file, [horror]).replay;
const withContent = (patch) => mergePatch(FILE, { content: patch });

test("old content keeps its own numbers", () => {
  const { content } = read(
    withContent({
      maxItems: 9,
      bioWeaponOn: 2,
      monsters: { hound: { ap: 11 } },
      survivors: { mara: { costs: { step: 3 } } },
      items: { rifle: { gun: { range: 20 } } },
    }),
  );
  expect(content.rules).toMatchObject({ maxItems: 9, bioterror: { on: 2 } });
  expect(content.monsters.hound.ap).toBe(11);
  expect(content.survivors.mara.costs).toEqual({ step: 3, snapFire: 1 });
  expect(content.items.rifle.gun.range).toBe(20);
});

test("old tiles and items are shuffled from the order of their own file", () => {
  const { content } = read(FILE);
  const { deck, tiles } = FILE.contentOrder;
  const reversed = read(
    mergePatch(FILE, { contentOrder: { deck: deck.toReversed(), tiles: tiles.toReversed() } }),
  );
  expect(reversed.content.decks.items).toEqual(content.decks.items.toReversed());
  expect(reversed.content.mission.map.pack.tiles).toEqual(content.mission.map.pack.tiles.toReversed());
  expect(checkDice(horror, reversed).kind).toBe("failed");
});

test("an old win at dawn has met its objective", () => {
  const table = playBack(horror, read(JSON.parse(fixture("v3-horror-hold-out"))));
  expect(isAccomplished(table)).toBe(true);
  expect(horror.result(table).summary).toBe("The survivors win. 2 of 2 saw the dawn.");
});

test.each(["v1-horror", "v4-horror"])(
  "the figures of %s are built from today's parts, in their own colours",
  (name) => {
    const replay = read(JSON.parse(fixture(name)));
    const { survivors, monsters } = replay.content;
    for (const { look } of Object.values({ ...survivors, ...monsters }))
      expect(modelLook.parse(look)).toEqual(look);
    expect(survivors.mara.look).toMatchObject({ headgear: "peakedCap", colour: "#3b92f7" });
    expect(checkDice(horror, replay).kind).toBe("fair");
  },
);

test("a figure that version 4 did not have is refused with its place", () => {
  const patch = { content: { survivors: { mara: { look: { figure: "dragon" } } } } };
  expect(() => read(mergePatch(JSON.parse(fixture("v4-horror")), patch))).toThrow(
    "That replay is damaged at content.survivors.mara.look.figure: ",
  );
});

test.each([
  [{ deck: null }, "content.deck"],
  [{ deck: { knife: -1 } }, "content.deck.knife"],
  [{ deck: Object.fromEntries(times(1000, (index) => [`item${index}`, 256])) }, "content.deck"],
  [{ monsters: { hound: null } }, "content.monsters.hound"],
  [{ tiles: { exit: { plan: ["+"] } } }, "content.tiles.exit.plan[0]"],
  [{ scenario: { layout: "hall" } }, "content.scenario.layout"],
  [{ hounds: { length: { toString: 1 } } }, "content.hounds"],
])("damaged old content is refused with its place (%#)", (patch, place) => {
  expect(() => read(withContent(patch))).toThrow(`That replay is damaged at ${place}: `);
});

test.each([
  [{ survivors: { mara: { look: { skin: '"/><image href="a' } } } }, "survivors.mara.look.skin"],
  [{ monsters: { zombie: { look: { colour: "red), url(/a" } } } }, "monsters.zombie.look.colour"],
  [{ monsters: { zombie: { look: { body: "dragon" } } } }, "monsters.zombie.look.body"],
  [{ items: { knife: { look: { icon: "constructor" } } } }, "items.knife.look.icon"],
  [{ tiles: { frontHall: { look: { floor: "lava" } } } }, "tiles.frontHall.look.floor"],
  [{ mission: { look: { ambience: "choir" } } }, "mission.look.ambience"],
])("a look that the art cannot draw is refused with its place (%#)", (content, place) => {
  expect(() => read(mergePatch(toFile(read(FILE)), { content }))).toThrow(
    `That replay is damaged at content.${place}: `,
  );
});

test("old content whose ids name nothing fails the check", () => {
  const replay = read(withContent({ tiles: { frontHall: null } }));
  expect(checkDice(horror, replay).message).toMatch(/damaged at action \d+, event \d+/);
});

test.each(Object.keys(MISSIONS))("the content of %s is within the limits of a file", (scenario) => {
  for (const difficulty of DIFFICULTY_IDS) {
    for (const tiles of [MIN_LENGTH, MAX_LENGTH]) {
      const content = horror.content({ scenario, difficulty, tiles });
      expect(read(toFile({ ...read(FILE), content })).content).toEqual(content);
    }
  }
});
