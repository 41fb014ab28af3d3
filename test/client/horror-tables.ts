import { DIFFICULTY_IDS } from "../../shared/games/horror/content/rules.ts";
import { valueFor } from "../../shared/games/horror/content/values.ts";
import { horror } from "../../shared/games/horror/game.ts";
import { ANY_SURVIVOR } from "../../shared/games/horror/packs/classic/survivors.ts";
import { isWeapon } from "../../shared/games/horror/state/inventory.ts";
import { times } from "../../shared/util/collections.ts";
import { capitalised } from "../../shared/util/text.ts";

// The rulebook's tables as the packs give them, each with its row of headings first.

export const night = horror.content({ scenario: "nightfall" });
export const classic = horror.content({});
const { monsters, survivors, talents, items, decks, shapes, events, tiles, rules } = night;

const signed = (modifier) => (modifier ? `+${modifier}` : modifier);
const copiesOf = (deck, card) => deck.filter((each) => each === card).length || undefined;
const byParty = (value) => [2, 3, 4, 5, 6].map((party) => valueFor(party, value)).join(" / ");

/** Nightfall's number, with Classic's in brackets where it differs. */
function both(card, old, read) {
  return !old || read(card) === read(old) ? read(card) : `${read(card) ?? 0} (${read(old) ?? 1})`;
}

function encounters(scenario) {
  return times(6, (face) => [
    face + 1,
    ...DIFFICULTY_IDS.map((difficulty) => {
      const found = horror.content({ scenario, difficulty }).rules.encounters[face];
      if (found === "bioterror") return "Bioterror";
      return found.monsters.map((kind) => monsters[kind].name).join(", ") || "None";
    }),
  ]);
}

export const HORROR_TABLES = [
  [["Die", "Easy", "Normal", "Hard"], ...encounters("nightfall")],
  [["Classic die", "Easy", "Normal", "Hard"], ...encounters("escape")],
  [
    ["Difficulty", "A Shape every", "An event every", "The stalker at", "Overrun at"],
    ...DIFFICULTY_IDS.map((difficulty) => {
      const { mission, rules } = horror.content({ scenario: "nightfall", difficulty });
      const stalker = mission.triggers.find(({ on }) => on.type === "dread").on.level;
      const { arrivalEvery, eventEvery, overrunAt } = rules.dread;
      return [capitalised(difficulty), ...[arrivalEvery, eventEvery, stalker, overrunAt].map(byParty)];
    }),
  ],
  [["Event", "What happens"], ...rules.dread.events.map((id) => [events[id].name, events[id].text])],
  [
    ["Shape card", "Copies", "Threat to choose it"],
    ...[...new Set(monsters.shape.conceals)].map((id) => [
      shapes[id].name,
      copiesOf(monsters.shape.conceals, id),
      shapes[id].threat,
    ]),
  ],
  [
    ["Model", "AP", "Wounds", "Dice", "Modifier"],
    ...[
      [{ ...ANY_SURVIVOR, name: "Survivor" }],
      ...Object.entries(monsters).map(([id, card]) => [card, classic.monsters[id]]),
    ].map(([card, old]) => [
      card.name,
      ...["ap", "wounds", "dice"].map((field) => both(card, old, (each) => each[field])),
      both(card, old, ({ modifier }) => signed(modifier)),
    ]),
  ],
  [
    ["Survivor", "Job", "Edge", "Talent"],
    ...Object.values(survivors).map(({ name, job, edge, talent }) => [name, job, edge, talents[talent].name]),
  ],
  [
    ["Talent", "AP", "Rest", "What it does"],
    ...Object.values(talents).map(({ name, ap, rest, text }) => [name, ap, rest, text]),
  ],
  [
    ["Weapon", "Range", "Hits on", "Wounds", "Shots", "Modifier"],
    ...Object.entries(items)
      .filter(([, card]) => isWeapon(card))
      .map(([id, card]) => {
        const cell = (read) => both(card, classic.items[id], read);
        const wounds = cell((each) => each.gun?.wounds ?? each.wounds ?? 1);
        return [
          card.name,
          card.gun?.range,
          cell(({ gun }) => gun?.hitsOn),
          wounds,
          card.gun?.shots,
          cell(({ modifier }) => signed(modifier)),
        ];
      }),
  ],
  [
    ["Item", "Wounds healed", "Extra AP", "Extra slots"],
    ...Object.values(items)
      .filter(({ heals, ap, slots }) => heals || ap || slots)
      .map(({ name, heals, ap, slots }) => [name, heals, ap, slots]),
  ],
  [
    ["Card", "Item deck", "Guns", "Medicine", "Something sharp", "Classic"],
    ...Object.entries(items)
      .map(([id, { name }]) => [
        name,
        ...[decks.items, decks.armoury, decks.medicine, decks.tools, classic.decks.items].map((deck) =>
          copiesOf(deck, id),
        ),
      ])
      .filter(([, ...counts]) => counts.some(Boolean)),
  ],
  [
    ["Room", "Rule"],
    ...Object.values(tiles)
      .filter(({ text }) => text)
      .map(({ name, text }) => [name, text]),
  ],
  [
    ["Mission", "Difficulty", "From round", "Zombies", "Fast Zombies", "Hounds"],
    ...["escape", "holdOut"].flatMap((scenario) =>
      DIFFICULTY_IDS.flatMap((difficulty) => {
        const { mission, rules } = horror.content({ scenario, difficulty });
        return rules.reinforcements.map(({ fromRound, arrivals }) => [
          mission.name,
          capitalised(difficulty),
          fromRound,
          ...["zombie", "fastZombie", "hound"].map((kind) =>
            Object.values(arrivals.find(({ monster }) => monster === kind)?.rates ?? {}).join(" / "),
          ),
        ]);
      }),
    ),
  ],
];
