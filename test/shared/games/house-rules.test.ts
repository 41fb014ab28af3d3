import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { SeededDice } from "../../../shared/engine/dice.ts";
import { differencesIn, MAX_HOUSE_RULES } from "../../../shared/engine/house-rules.ts";
import { start } from "../../../shared/engine/play.ts";
import { playOut } from "../../../shared/engine/simulation/run.ts";
import { trialOf } from "../../../shared/engine/simulation/trial.ts";
import { parse } from "../../../shared/engine/validation.ts";
import { BOTS } from "../../../shared/games/bots.ts";
import { CARDS } from "../../../shared/games/hive/content/cards.ts";
import { hive } from "../../../shared/games/hive/game.ts";
import { contentOf } from "../../../shared/games/horror/content/content.ts";
import { packValidator } from "../../../shared/games/horror/content/pack.ts";
import { CARD_PARTS, referencesIn } from "../../../shared/games/horror/content/references.ts";
import { horror } from "../../../shared/games/horror/game.ts";
import { SWITCHES } from "../../../shared/games/horror/house-rules/labels.ts";
import { isSwitchedOn } from "../../../shared/games/horror/house-rules/switches.ts";
import { MISSIONS, PACKS } from "../../../shared/games/horror/packs/catalogue.ts";
import { mapValues, times } from "../../../shared/util/collections.ts";
import { valueAt } from "../../../shared/util/paths.ts";
import { gang } from "../../support/hive.ts";

const SCENARIOS = Object.keys(MISSIONS);
const FULL_HIVE = { truce: true, relics: true, npcs: true, monster: 10 };
const TABLES = [...SCENARIOS.map((scenario) => [horror, { scenario }]), [hive, FULL_HIVE]];

const review = (game, options) => game.reviewHouseRules({ ...game.options.parse({}), ...options });
const contentWith = (game, options, houseRules) =>
  game.content(parse(game.options, { ...options, houseRules }));
const nightfall = (houseRules) => contentWith(horror, { scenario: "nightfall" }, houseRules);
const classic = (houseRules) => contentWith(horror, { scenario: "escape" }, houseRules);
const textsOf = (content) => differencesIn(content).map(({ rule, text }) => `${rule}, ${text}`);

/** The house rules that `endOf` gives a value for, less any that are not allowed. Switches are settled first. */
function extremes(game, options, endOf) {
  let houseRules = {};
  for (const isSwitch of [true, undefined]) {
    const open = review(game, { ...options, houseRules }).offered.filter(
      (each) => each.isSwitch === isSwitch,
    );
    const ends = open.map((each) => [each.key, endOf(each)]).filter(([, value]) => value !== undefined);
    houseRules =
      review(game, { ...options, houseRules: { ...houseRules, ...Object.fromEntries(ends) } }).kept ?? {};
  }
  return houseRules;
}

function rulebookOf(game) {
  const file = { horror: "survival-horror", hive: "hinterhive" }[game.id];
  const text = readFileSync(new URL(`../../../docs/${file}.md`, import.meta.url), "utf8");
  return [...text.matchAll(/^### (\d+)\. .* \(([SRH])\)$/gm)].map(([, rule, mark]) => ({
    rule: Number(rule),
    mark,
  }));
}

describe("the rulebooks' marks", () => {
  test.each([
    // A square grid, the host's own options, and the van's one missing seat, which two survivors leave no room to change.
    [horror, [4, 43, 45]],
    // A turn is one action.
    [hive, [18]],
  ])("game %# offers every rule marked H that has a number, and no other rule", (game, without) => {
    const offered = TABLES.filter(([each]) => each === game).flatMap(
      ([, options]) => review(game, options).offered,
    );
    const expected = rulebookOf(game).filter(({ rule, mark }) => mark === "H" && !without.includes(rule));
    expect(new Set(offered.map(({ rule }) => rule))).toEqual(new Set(expected.map(({ rule }) => rule)));
  });

  const SOURCE_NUMBERS = {
    horror: [
      "costs.turn",
      "costs.pass",
      "maxItems",
      "maxWeapons",
      "bioterror.counts",
      "forcesOn",
      "routeCosts",
    ].map((path) => `rules.${path}`),
    hive: Object.keys(CARDS).filter((key) => key !== "minLocations" && key !== "quietDaysToQuake"),
  };

  test.each(TABLES)(
    "at either end, every house rule of $1 leaves the numbers marked S or R",
    (game, options) => {
      const fixedIn = (content) => SOURCE_NUMBERS[game.id].map((path) => valueAt(content, path.split(".")));
      for (const end of ["least", "most"]) {
        const houseRules = extremes(game, options, (each) => each[end]);
        const { content } = review(game, { ...options, houseRules });
        expect(fixedIn(content)).toEqual(fixedIn(review(game, options).content));
        if (game === hive) continue;
        // What comes out is what a pack could hold, and names no card that it lacks.
        for (const part of [...CARD_PARTS, "rules"])
          expect(packValidator.shape[part].safeParse(content[part]).error).toBeUndefined();
        const missing = referencesIn(content).filter(
          ({ part, id }) => part !== "objectives" && !content[part][id],
        );
        expect(missing).toEqual([]);
      }
    },
  );
});

describe("the option", () => {
  test("with none, or with only usual values, content and options are as without it", () => {
    const usual = contentOf(PACKS.nightfall, "nightfall", "normal", 12);
    for (const houseRules of [undefined, {}, { "costs.rearStep": 2, darkness: true }]) {
      expect(nightfall(houseRules)).toStrictEqual(usual);
      expect(horror.options.parse({ scenario: "nightfall", houseRules }).houseRules).toBeUndefined();
    }
    const options = hive.options.parse({});
    expect(hive.content(options)).toStrictEqual({ ...CARDS, options });
    expect(options).not.toHaveProperty("houseRules");
  });

  test.each(TABLES)("each key of $1 is offered once, and fits a message", (game, options) => {
    const keys = review(game, options).offered.map(({ key }) => key);
    expect(new Set(keys).size).toBe(keys.length);
    expect(keys.filter((key) => key.length > 64)).toEqual([]);
  });

  test.each([
    [
      { "costs.rearStep": 0 },
      '"costs.rearStep" (rule 12, a step backwards) must be a whole number from 1 to 6.',
    ],
    [{ "costs.rearStep": 1.5 }, "must be a whole number from 1 to 6."],
    [
      { "costs.step": 3, "survivors.ap": 2 },
      "(rule 2, every survivor's AP) must be a whole number from 3 to 12.",
    ],
    [{ darkness: 2 }, "(rule 48, darkness) must be true or false."],
    [{ "costs.turn": 2 }, 'This table has no house rule called "costs.turn".'],
    [{ constructor: 1 }, 'no house rule called "constructor"'],
    [{ threat: true }, "Threat comes from Dread, so it needs rule 50."],
    [{ shapes: true }, "Switch on Dread (rule 50), and they come with it."],
    [{ "costs.step": "2" }, 'The house rule "costs.step" must be a number, true or false.'],
    [{ "costs.step": Number.NaN }, "must be a number, true or false."],
    [{ "costs.step": { valueOf: 1, toString: 1 } }, "must be a number, true or false."],
    [[1], "is an object with a number for each rule."],
    [null, "is an object with a number for each rule."],
    [Object.fromEntries(times(MAX_HOUSE_RULES + 1, (index) => [`a${index}`, 1])), "at most 100 house rules."],
  ])("bad input %# is refused with its cause", (houseRules, message) => {
    expect(() => classic(houseRules)).toThrow(message);
  });

  test("an unknown mission is refused before its house rules are read", () => {
    expect(() => contentWith(horror, { scenario: "none" }, { teeth: 1 })).toThrow('in "scenario"');
  });

  test("the content lists what differs, by rule", () => {
    expect(textsOf(nightfall({ darkness: false, "dread.overrunAt": 200, "costs.rearStep": 1 }))).toEqual([
      "12, a step backwards: 1 AP, not 2",
      "48, darkness: off, not on",
      "50, the step at which the survivors are overrun: 200 Dread, not 140 / 101 / 90 / 105 / 103 by size of party",
    ]);
    expect(differencesIn({ differences: [{ rule: {}, text: 1 }] })).toEqual([]);
  });

  test("it applies on top of a players' pack", () => {
    const { rules } = PACKS.classic;
    const game = horror.withPack({
      ...PACKS.classic,
      rules: { ...rules, costs: { ...rules.costs, search: 3 } },
    });
    expect(textsOf(contentWith(game, {}, { "costs.search": 1 }))).toEqual(["33, searching: 1 AP, not 3"]);
  });

  test("a win with house rules beats no mission", () => {
    const beaten = (houseRules) => horror.missions.beatenBy(horror.options.parse({ houseRules }), ["mara"]);
    expect([beaten({}), beaten({ teeth: true })]).toEqual([
      { id: "escape", difficulty: "normal" },
      undefined,
    ]);
  });
});

describe("Survival Horror", () => {
  test.each(Object.keys(SWITCHES))("%s can be switched off in Nightfall, and on in Escape", (id) => {
    expect([nightfall({}), nightfall({ [id]: false })].map((each) => isSwitchedOn(each, id))).toEqual([
      true,
      false,
    ]);
    const on = classic(id === "threat" || id === "shapes" ? { dread: true, [id]: true } : { [id]: true });
    expect([classic({}), on].map((each) => isSwitchedOn(each, id))).toEqual([false, true]);
  });

  test("without Dread there is no Threat, and monsters come by rule 42 to a party of any size", () => {
    const { rules } = nightfall({ dread: false });
    expect(rules.threat).toBeUndefined();
    expect(rules.reinforcements[0].arrivals[0].rates).toEqual({ 2: 0.25, 3: 0.4, 4: 0.5, 5: 0.625, 6: 0.75 });
  });

  test("a mission keeps what it needs", () => {
    expect(() => contentWith(horror, { scenario: "furnace" }, { stalker: false })).toThrow(
      "This mission is built round",
    );
    for (const scenario of SCENARIOS) {
      const [usual, bare] = [{}, { rooms: false }].map(
        (each) => review(horror, { scenario, houseRules: mapValues(each, Number) }).content,
      );
      const named = referencesIn(usual.mission.objectives).filter(({ part }) => part === "sites");
      const placed = (content) =>
        named.map(({ id }) => referencesIn(content).filter((each) => each.id === id).length);
      expect(placed(bare)).toEqual(placed(usual));
    }
  });

  test("survivors keep their edges, and one survivor's number wins over that of all", () => {
    const { survivors } = nightfall({ "survivors.dice": 3, "survivors.teo.dice": 1, "costs.snapFire": 0 });
    expect([survivors.mara.dice, survivors.omar.dice, survivors.teo.dice]).toEqual([3, 4, 1]);
    expect(survivors.mara.costs.snapFire).toBe(0);
  });

  test("sentences on cards say the match's numbers, and the rest keep their words", () => {
    const { survivors, talents, tiles, mission } = nightfall({
      "costs.rearStep": 3,
      "costs.snapFire": 1,
      "talents.sprint.gainsAp": 5,
      "tiles.chiefsOffice.calms": 9,
      "objectives.leave.count": 1,
    });
    expect(survivors.bea.edge).toBe("A step backwards costs 1 AP, not 3.");
    expect(survivors.mara.edge).toBe("No edge under these house rules.");
    expect(survivors.walt).toEqual(PACKS.nightfall.survivors.walt);
    expect(talents.sprint.text).toBe("Gives 5 more AP this round.");
    expect(talents.flare).toEqual(PACKS.nightfall.talents.flare);
    expect(tiles.chiefsOffice.sign).toBe("Enter: −9 Dread");
    expect(mission.goal).toMatch(/At this table 1 must get out/);
  });
});

describe("Hinterhive", () => {
  const tableWith = (houseRules) => {
    const content = contentWith(hive, FULL_HIVE, houseRules);
    return start(
      hive,
      content,
      ["A", "B", "C", "D"].map((name) => gang(name)),
      new SeededDice("house"),
    ).table;
  };

  test.each([
    [{}, 9],
    [{ locationsPerTeam: 1 }, 7],
    [{ extraLocations: 4 }, 12],
    [{ minLocations: 13 }, 13],
    [{ locationsPerTeam: 4, extraLocations: 8 }, 17],
  ])("with %j, four teams have a ring of %i", (houseRules, ring) => {
    expect(tableWith(houseRules).ring).toBe(ring);
  });

  test("fewer Relics are dealt", () => {
    expect(Object.keys(tableWith({ relicCount: 2 }).relics)).toHaveLength(2);
  });

  test("a long truce holds, and the quake comes when it is told to and takes what it is told to", () => {
    const bots = BOTS.find(({ game }) => game === hive);
    const options = { ...FULL_HIVE, houseRules: { truceDays: 3, quietDaysToQuake: 1, quakeHits: 2 } };
    const trial = trialOf(bots, { seed: "house", seats: 2, bots: ["easy"], lineups: [], options }, 0);
    const { events } = playOut(bots, hive.content(trial.options), trial);
    const truce = events.slice(
      0,
      events.findIndex(({ type, day }) => type === "dayEnded" && day === 3),
    );
    const hits = truce.filter(({ type }) => type === "hit");
    expect(truce.find(({ type }) => type === "quakeAnnounced").fromDay).toBe(2);
    expect(new Set(hits.map(({ cause, hits }) => `${cause} ${hits}`))).toEqual(new Set(["quake 2"]));
  });

  test("a number of a rule that is switched off says so", () => {
    expect(() => contentWith(hive, { quake: false }, { quakeHits: 2 })).toThrow(
      "The hive quake is switched off",
    );
  });
});

const MIXES = Number(process.env.HOUSE_MIXES ?? 1);

test.each(TABLES.flatMap((table) => times(MIXES, (mix) => [...table, mix])))(
  "bots finish $1 under random house rules $2, with nothing refused",
  (game, table, mix) => {
    const seed = `${JSON.stringify(table)} ${mix}`;
    const dice = new SeededDice(seed);
    const hordeSeat = dice.roll(3) === 1;
    const base = game === horror ? { ...table, tiles: 6, hordeSeat } : table;
    const houseRules = extremes(game, base, ({ isSwitch, least, most }) =>
      dice.roll(isSwitch || game === hive ? 1 : 8) === 1 ? [least, most][dice.roll(2) - 1] : undefined,
    );
    const bots = BOTS.find((each) => each.game === game);
    const options = { ...base, houseRules };
    const trial = trialOf(
      bots,
      { seed, seats: 2 + Number(game === horror && hordeSeat), bots: ["normal"], lineups: [], options },
      0,
    );
    const played = playOut(bots, game.content(trial.options), trial);
    expect([game.result(played.table) !== undefined, played.refused], JSON.stringify(options)).toEqual([
      true,
      0,
    ]);
  },
);
