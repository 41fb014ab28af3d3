import { STRANGERS } from "./strangers.ts";
import { ADVANCES, SCARS } from "./traits.ts";
import { type Night, nightValidator } from "./validators.ts";

const HOURS = ["Ten at night", "Midnight", "Two in the morning", "Four in the morning", "First light"];

const road = (leg: number, name: string, isWon?: boolean): Night["roads"][string] => ({
  name,
  leg,
  ...(isWon !== undefined && { after: { missions: ["nightfall"], isWon } }),
  to: "nightfall",
  text: "Another wing of the station, and no lights on in it.",
  told: "They went on into the next wing.",
  effect: isWon === false ? "10% more Shapes come." : "Nothing has followed you.",
  twist: isWon === false ? { shapes: 10 } : {},
});

export const NIGHT = nightValidator.parse({
  name: "The Long Night",
  legs: HOURS.map((hour) => ({ hour, effect: "The night is young.", twist: {} })),
  roads: Object.fromEntries([
    ["frontSteps", road(1, "The front steps")],
    ...[2, 3, 4, 5].flatMap((leg) => [
      [`stairs${leg}`, road(leg, "The stairs", true)],
      [`yard${leg}`, road(leg, "The yard", true)],
      [`roof${leg}`, road(leg, "The roof", false)],
      [`cellar${leg}`, road(leg, "The cellar", false)],
    ]),
  ]),
  stops: {
    nightfall: {
      won: "They found the back way, and it opened.",
      lost: "They were driven back from the door.",
      keepsake: {
        name: "Spare rounds",
        told: "They came away with a box of rounds.",
        effect: "Each mission starts with Ammunition.",
        twist: { effects: [{ type: "give", item: "ammunition" }] },
      },
    },
  },
  advances: ADVANCES,
  scars: SCARS,
  endings: {
    morning: { name: "Morning", when: { isWon: true }, text: ["The sun came up."] },
    silence: { name: "Silence", when: {}, text: ["Morning came, and nobody walked out to meet it."] },
  },
  strangers: STRANGERS,
} satisfies Night);
