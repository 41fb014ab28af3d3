import { type Content, contentOf, STANDARD_LENGTH } from "../../../../shared/games/horror/content/content.ts";
import { mergedInto, type PackPatch, packValidator } from "../../../../shared/games/horror/content/pack.ts";
import { PACKS } from "../../../../shared/games/horror/packs/catalogue.ts";
import { LANDMARKS } from "../../../../shared/games/horror/packs/station/landmarks.ts";
import { placed } from "../../../../shared/games/horror/packs/station/map.ts";
import { times } from "../../../../shared/util/collections.ts";

const SURVIVOR = { ap: 6, wounds: 4, dice: 2, modifier: 0, extraRange: 0, costs: null };

/** Nightfall, with every number that the script depends on fixed, so that retuning the pack cannot break it. */
const LESSON: PackPatch = {
  format: "holdout-pack",
  version: 1,
  id: "lesson",
  name: "Nightfall",
  base: "nightfall",
  survivors: { mara: { ...SURVIVOR, costs: { snapFire: 1 }, talent: "steadyShot" }, ines: SURVIVOR },
  talents: { steadyShot: { ap: 1, bonus: 10, extraWounds: 2 } },
  monsters: {
    zombie: { wounds: 1, dice: 2, modifier: 0 },
    shape: { conceals: ["zombie"] },
    bioWeapon: { wounds: 4, stalks: { risesAfter: 2 } },
  },
  items: { handgun: { gun: { range: 6, hitsOn: 6, wounds: 1, shots: 6, noise: null } } },
  tiles: {
    lab: {
      ...LANDMARKS.crimeLab,
      plan: LANDMARKS.crimeLab.plan.with(1, "|S . . z S|").with(5, "d. . M . *d").with(7, "|. 1 2 . .|"),
    },
    wayOut: {
      ...LANDMARKS.exit,
      isLair: true,
      plan: [
        "+-+-+k+-+-+",
        "|. . . . .|",
        "+         +",
        "|C z . . X|",
        "+         +",
        "d. . . . .d",
        "+         +",
        "|. . . . .|",
        "+         +",
        "|X . . . .|",
        "+-+-+d+-+-+",
      ],
    },
  },
  rules: {
    maxParty: 2,
    costs: { step: 1, turn: 1, door: 1, shoot: 1, attack: 1, pickUp: 1, lift: 2 },
    woundsPerLostAp: 2,
    encounters: times(6, () => ({ monsters: [] })),
    dread: { perRound: 1, risesEvery: 4, perShot: 2, arrivalEvery: 12, eventEvery: 15, overrunAt: 60 },
    down: { lasts: 2, liftedAp: 3 },
  },
  difficulties: { normal: null },
  missions: {
    lesson: {
      name: "Nightfall",
      look: { icon: "moon" },
      goal: "Take the key card, and get out by the Exit.",
      briefing: [],
      rule: 57,
      map: {
        layout: [placed("lab", 0, 0, 0)],
        pack: {
          size: 2,
          tiles: ["canteen"],
          landmarks: [{ tile: "wayOut", third: "top" }],
          spare: "crossing",
        },
      },
      objectives: [
        { type: "take", id: "keyCard", text: "Take the key card", item: "keyCard", count: 1 },
        { type: "leave", id: "leave", text: "Get out by the Exit", count: "all", after: ["keyCard"] },
      ],
      losing: {},
      triggers: [],
      endings: {
        victory: "The survivors win.",
        summary: "The survivors win. {saved} of {all} got out.",
        defeat: "Too few are left to get out.",
      },
    },
  },
};

export const PACK = packValidator.parse(mergedInto(PACKS.nightfall, LESSON));

export const CONTENT: Content = contentOf(PACK, "lesson", "normal", STANDARD_LENGTH);
