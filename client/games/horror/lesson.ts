import { contentFor, optionsValidator } from "../../../shared/games/horror/packs/options.ts";
import { advance } from "../../../shared/games/horror/rules/rounds.ts";
import { lay } from "../../../shared/games/horror/rules/survivors/tiles.ts";
import type { Facing } from "../../../shared/games/horror/state/geometry.ts";
import type { DoorAction } from "../../../shared/games/horror/state/intents.ts";
import type { Horror } from "../../../shared/games/horror/types.ts";
import { times } from "../../../shared/util/collections.ts";
import { LEARNER, type Lesson, type LessonMove, type LessonStep } from "../../board/lesson.ts";

const CONTENT = contentFor(optionsValidator.parse({}));
const MARA = "mara";
const GUN = "handgun-2";

const model = MARA;
const walk = (way: Facing, squares: number) =>
  times(squares, (): LessonMove<Horror> => ({ intent: { type: "step", model, way } }));
const door = (action: DoorAction): LessonMove<Horror> => ({
  intent: { type: "door", model, side: "E", action },
});
const mark = (x: number, y: number, label?: string) => () => [{ label, x, y, size: 1 }];

const STEPS: readonly LessonStep<Horror>[] = [
  {
    title: "Activity Points",
    text: "Mara has the key card: get her out. She has 6 Activity Points (AP) a turn, and a step costs 1.",
    rule: 2,
    task: "Walk Mara 2 squares east.",
    hint: "The number on a square is its cost in AP. East is to the right.",
    marks: mark(3, 3, "Walk here"),
    moves: walk("E", 2),
  },
  {
    title: "Facing",
    text: "She sees only through the three bright edges of her base. Zombie 1 is outside her torch beam.",
    rule: 6,
    task: "Use Turn to face north.",
    hint: "Press Turn first, then pick a direction. North is straight up, towards Zombie 1.",
    marks: mark(3, 2),
    moves: [{ intent: { type: "turn", model, facing: "N" } }],
  },
  {
    title: "Line of sight",
    text: "She can shoot whatever the beam shows. A shot costs 1 AP, and hits on 8 or more with two dice.",
    rule: 16,
    task: "Shoot Zombie 1, 2 squares north.",
    hint: "Zombie 1 has seen her, so it comes first. Picking a monster in the beam shoots it.",
    marks: mark(3, 1, "Shoot"),
    moves: [{ intent: { type: "shoot", model, item: GUN, target: "zombie-1" }, dice: [5, 4] }],
  },
  {
    title: "The odds",
    text: "5 and 4: a hit. You see the odds before every roll, and with them the small risk of a jam.",
    rule: 19,
    task: "Shoot Zombie 2, north-east of her.",
    hint: "Use the gun once more: pick Zombie 2 itself, and leave Attack for later.",
    marks: mark(4, 2, "Shoot"),
    moves: [{ intent: { type: "shoot", model, item: GUN, target: "zombie-2" }, dice: [1, 1] }],
  },
  {
    title: "A rear attack",
    text: "Two 1s: the gun jams! But Zombie 2 has its dark rear edges to her, which takes 1 off its die.",
    rule: 26,
    task: "Attack Zombie 2 hand-to-hand.",
    hint: "The gun can wait. Her last AP is for Attack Zombie 2, while its back is turned.",
    marks: mark(4, 2, "Attack"),
    moves: [{ intent: { type: "attack", model, target: "zombie-2" }, dice: [4, 2, 4] }],
  },
  {
    title: "The round",
    text: "4 against 4 - 1: from the front it would have been a tie. Monsters do the same to her back.",
    rule: 2,
    task: "Her AP are spent. Press End turn.",
    hint: "She gets 6 new AP once the monsters have had their turn.",
    moves: [{ intent: { type: "endTurn", model } }],
  },
  {
    title: "Clearing a jam",
    text: "A new round, and 6 new AP. A jam clears on 5 or more, but two more 1s would break the gun.",
    rule: 21,
    task: "Press Unjam Handgun.",
    hint: "She will want a working gun before she opens any door.",
    moves: [{ intent: { type: "unjam", model, item: GUN }, dice: [3, 4] }],
  },
  {
    title: "Doors",
    text: "The gun works again. Opening an unexplored door costs 1 AP, and draws a new room.",
    rule: 14,
    task: "Go 1 square north-east, and open the east door.",
    hint: "Pick the door in the east wall, and she walks there by herself.",
    marks: mark(4.5, 2, "Open"),
    moves: [...walk("NE", 1), door("open")],
  },
  {
    title: "Laying a tile",
    text: "It is the Exit! Whoever draws a tile chooses which way round it lies.",
    rule: 9,
    task: "Turn the tile once (90°), so that its locked door is east. Then lay it.",
    hint: "Press Turn tile until the locked door is in the far wall, opposite Mara. Then press Lay tile.",
    marks: mark(9.5, 2, "Locked door here"),
    moves: [{ intent: { type: "layTile", model, turns: 1 }, dice: [2] }],
  },
  {
    title: "Out of sight",
    text: "A die says what a new room holds. Zombie 3 is in the far corner, hidden by a car.",
    rule: 40,
    task: "Walk 2 squares east, into the room.",
    hint: "Go straight through the doorway, and keep 1 AP in hand.",
    marks: mark(6, 2, "Walk here"),
    moves: walk("E", 2),
  },
  {
    title: "Snap Fire",
    text: "Let it come to her. Snap Fire holds a shot for the first monster that moves into the beam.",
    rule: 23,
    task: "Press Snap Fire.",
    hint: "It costs Mara her last AP. Other survivors pay 2 for it.",
    moves: [{ intent: { type: "snapFire", model, item: GUN } }],
  },
  {
    title: "The Horde's turn",
    text: "Monsters act after the survivors, and a Zombie must come by the shortest way.",
    rule: 37,
    task: "Press End turn, and watch.",
    hint: "The trap is set. Now it is the Zombie's move.",
    moves: [{ intent: { type: "endTurn", model }, dice: [6, 4] }],
  },
  {
    title: "The key card",
    text: "One step into the beam, and Snap Fire got it. The way is clear, and she has the key card.",
    rule: 3,
    task: "Go 3 squares east, and unlock the door.",
    hint: "Pick the locked door in the east wall, and she walks there by herself.",
    marks: mark(9.5, 2, "Unlock"),
    moves: [...walk("E", 3), door("unlock")],
  },
  {
    title: "The way out",
    text: "An unlocked door is still shut. Her last 2 AP are just enough.",
    rule: 3,
    task: "Press Open door, then step east to escape.",
    hint: "Open the door first. Then pick the square just outside it.",
    marks: mark(10, 2, "Escape"),
    moves: [door("open"), ...walk("E", 1)],
  },
];

/** The last minutes of an Escape: Mara has the key card, and the Exit is the next tile. */
const lesson: Lesson<Horror> = {
  content: {
    ...CONTENT,
    mission: {
      ...CONTENT.mission,
      map: {
        layout: [],
        pack: { size: 1, tiles: [], landmarks: [{ tile: "exit", third: "bottom" }], spare: "crossing" },
      },
    },
    rules: { ...CONTENT.rules, encounters: times(6, () => ({ monsters: ["zombie"] })), reinforcements: [] },
  },
  seats: ["You"],
  setUp(play) {
    lay(play, { card: "crimeLab", cell: { x: 0, y: 0 }, turns: 0 });
    play.emit({ type: "survivorPlaced", model: MARA, seat: LEARNER, at: { x: 1, y: 3 }, facing: "E" });
    play.emit({ type: "itemPlaced", item: GUN, kind: "handgun", holder: MARA });
    play.emit({ type: "pickedUp", model: MARA, item: "keyCard-1", ap: 0 });
    play.emit({ type: "spawned", model: "zombie-1", kind: "zombie", at: { x: 3, y: 1 }, facing: "S" });
    play.emit({ type: "spawned", model: "zombie-2", kind: "zombie", at: { x: 4, y: 2 }, facing: "E" });
    advance(play, true);
  },
  steps: STEPS,
  parting:
    "Mara is out. In a full match a team has to find the Crime Lab and its key card first, and more monsters come the longer it takes.",
};

export default lesson;
