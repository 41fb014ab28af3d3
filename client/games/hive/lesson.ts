import type { Form } from "../../../shared/games/hive/content/cards.ts";
import { hive } from "../../../shared/games/hive/game.ts";
import { advance } from "../../../shared/games/hive/rules/turns.ts";
import type { Intent } from "../../../shared/games/hive/state/intents.ts";
import type { Table, Team, Unit } from "../../../shared/games/hive/state/table.ts";
import type { Hive } from "../../../shared/games/hive/types.ts";
import { must } from "../../../shared/util/collections.ts";
import { LEARNER, type Lesson, type LessonMark, type LessonStep } from "../../board/lesson.ts";
import { layoutOf } from "./layout.ts";

const RIVAL = 1;

const FRESH = { infiltrates: false, dealt: 0, passed: false };

const TEAMS: readonly Team[] = [
  { ...FRESH, name: "Lamplighters", emblem: "flame" },
  { ...FRESH, name: "Gutter Kings", emblem: "rat" },
];

const [ROOK, BRICK, PIP, MANGE, GRIST] = ["0.0", "0.1", "0.2", "1.0", "1.1"] as const;

/** The rivals come wounded and a member short, so that two days settle it. */
const MEMBERS: readonly Omit<Unit, "actions">[] = [
  { id: ROOK, name: "Rook", team: LEARNER, role: "leader", picks: [], hits: 5 },
  { id: BRICK, name: "Brick", team: LEARNER, role: "heavy", picks: ["charger"], hits: 5 },
  { id: PIP, name: "Pip", team: LEARNER, role: "ganger", picks: ["charger"], hits: 5 },
  { id: MANGE, name: "Mange", team: RIVAL, role: "leader", picks: ["medic"], hits: 3 },
  { id: GRIST, name: "Grist", team: RIVAL, role: "heavy", picks: ["attacker", "charger"], hits: 4 },
];

const UNITS: readonly Unit[] = MEMBERS.map((member) => ({ ...member, actions: 0 }));

const [SLAG_PITS, LANTERN_MARKET, PUMP_HOUSE] = [0, 1, 2];

function attack(unit: string, targets: string[], use: Form[], before: number[] = []): Intent {
  return { type: "act", unit, use, before, targets, after: [] };
}

const toMarket = (unit: string) => attack(unit, [], [], [LANTERN_MARKET]);

function onUnit(table: Table, id: string, label?: string): LessonMark {
  const { x, y, scale } = must(layoutOf(table.ring).placementsOf(table).get(id), `stand of ${id}`);
  return { x, y, size: scale * 1.4, label };
}

function onDistrict({ ring }: Table, at: number, label: string): LessonMark {
  // On its sign, where no token stands to be picked by mistake.
  return { ...layoutOf(ring).signOf(at), size: 1, label };
}

const STEPS: readonly LessonStep<Hive>[] = [
  {
    title: "The ring",
    text: "You run the Lamplighters: Rook, Brick and Pip. The last gang standing in this ring of districts wins.",
    rule: 7,
    task: "Deploy in the Slag Pits.",
    hint: "Any lit district would do in a match. This time, pick the Slag Pits.",
    marks: (table) => [onDistrict(table, SLAG_PITS, "Deploy")],
    moves: [
      { intent: { type: "deploy", at: SLAG_PITS } },
      { seat: RIVAL, intent: { type: "deploy", at: PUMP_HOUSE } },
    ],
  },
  {
    title: "One action a day",
    text: "Two rivals have landed, already short of Hits. Each unit has one action a day, and the gangs take turns.",
    rule: 13,
    task: "Pick Pip, and Move to the Lantern Market.",
    hint: "Pip is the bait, so pick Pip first. Then pick the district next door.",
    marks: (table) => [onUnit(table, PIP, "First"), onDistrict(table, LANTERN_MARKET, "Then")],
    moves: [
      { intent: toMarket(PIP) },
      { seat: RIVAL, intent: attack(GRIST, [PIP], ["attacker!", "charger"], [LANTERN_MARKET]) },
    ],
  },
  {
    title: "A stack",
    text: "Grist stacked Charger with a doubled Attacker, to run in and take 3 Hits off Pip. Brick can stack too.",
    rule: 19,
    task: "Pick Brick, then Grist: charge and hit for 2.",
    hint: "With Brick in hand, pick Grist. The strongest stack is offered first: keep that one.",
    marks: (table) => [onUnit(table, BRICK, "First"), onUnit(table, GRIST, "Then")],
    moves: [
      { intent: attack(BRICK, [GRIST], ["attacker", "charger"], [LANTERN_MARKET]) },
      { seat: RIVAL, intent: toMarket(MANGE) },
    ],
  },
  {
    title: "The day",
    text: "Only Rook has an action left. When nobody has one, the day ends and every unit gets a new one.",
    rule: 18,
    task: "Move Rook to the Lantern Market.",
    hint: "A Leader belongs with the gang. Pick the district itself, and not a unit in it.",
    marks: (table) => [onDistrict(table, LANTERN_MARKET, "Move here")],
    moves: [{ intent: toMarket(ROOK) }, { seat: RIVAL, intent: attack(GRIST, [BRICK], ["attacker"]) }],
  },
  {
    title: "Down to 2 Hits",
    text: "Day 2. A unit on 2 Hits loses its doubles and stacks, so Grist hit for only 2. Single abilities still work.",
    rule: 14,
    task: "Pick Pip, then Grist: Fighter hits Mange too.",
    hint: "Pip has 2 Hits, enough for Fighter. Its two targets should be Grist and Mange.",
    marks: (table) => [onUnit(table, PIP, "First"), onUnit(table, GRIST)],
    moves: [
      { intent: attack(PIP, [GRIST, MANGE], ["fighter"]) },
      { seat: RIVAL, intent: { type: "treat", unit: MANGE, use: ["medic"], target: GRIST } },
    ],
  },
  {
    title: "Down to 1 Hit",
    text: "At 1 Hit a unit has no abilities at all, so Mange patched Grist back up to 2. At 0 it is dead.",
    rule: 14,
    task: "Pick Brick, then Grist: hit for 2.",
    hint: "Only Brick has Attacker, which takes both of Grist's Hits at once.",
    marks: (table) => [onUnit(table, BRICK, "First"), onUnit(table, GRIST)],
    moves: [{ intent: attack(BRICK, [GRIST], ["attacker"]) }],
  },
  {
    title: "An order",
    text: "Mange has 2 Hits, and Rook hits for only 1. But a Leader can spend its action to give a teammate another.",
    rule: 26,
    task: "Use Order, and give the action to Brick.",
    hint: "Press Order before you pick Brick, who hits hardest.",
    marks: (table) => [onUnit(table, BRICK, "Order")],
    moves: [{ intent: { type: "order", unit: ROOK, use: ["leader"], targets: [BRICK] } }],
  },
  {
    title: "The last blow",
    text: "After an order the turn stays with you, so Brick strikes again before anyone can answer.",
    rule: 18,
    task: "Hit Mange for 2.",
    hint: "Brick is in hand already. Pick Mange, and keep Attacker.",
    marks: (table) => [onUnit(table, MANGE, "Attack")],
    moves: [{ intent: attack(BRICK, [MANGE], ["attacker"]) }],
  },
];

const content = hive.content(hive.options.parse({ teams: 2, pace: "live", dayLimit: 0, quake: false }));

/** Two days of a duel, from deploying to the last blow. */
const lesson: Lesson<Hive> = {
  content,
  seats: ["You", "The coach"],
  setUp(play) {
    const ring = content.minLocations;
    play.emit({ type: "begun", ring, order: [LEARNER, RIVAL], teams: TEAMS, units: UNITS, relics: {} });
    advance(play, false);
  },
  steps: STEPS,
  parting:
    "The Lamplighters are the last gang standing. In a full match every gang starts unhurt, and you can build your own from eleven abilities.",
};

export default lesson;
