import { advance } from "../../../../shared/games/horror/rules/rounds.ts";
import { lay } from "../../../../shared/games/horror/rules/survivors/tiles.ts";
import type { Facing } from "../../../../shared/games/horror/state/geometry.ts";
import type { DoorAction } from "../../../../shared/games/horror/state/intents.ts";
import { survivorProfile } from "../../../../shared/games/horror/state/models.ts";
import type { Horror } from "../../../../shared/games/horror/types.ts";
import { LEARNER, type Lesson, type LessonMove, type LessonStep } from "../../../board/lesson.ts";
import { CONTENT } from "./content.ts";

type Move = LessonMove<Horror>;

const [MARA, INES] = ["mara", "ines"];
const [KEY, GUN, HER_GUN] = ["keyCard-1", "handgun-2", "handgun-3"];
const STALKER = "bioWeapon-4";
const TEAMMATE = 1;

const walk = (model: string, ...ways: Facing[]) =>
  ways.map((way): Move => ({ intent: { type: "step", model, way } }));
const done = (model: string): Move => ({ intent: { type: "endTurn", model } });
const door = (action: DoorAction): Move => ({ intent: { type: "door", model: MARA, side: "E", action } });
const byTeammate = (...moves: Move[]) => moves.map((move) => ({ ...move, seat: TEAMMATE }));
const mark = (x: number, y: number, label?: string) => () => [{ label, x, y, size: 1 }];

const STEPS: readonly LessonStep<Horror>[] = [
  {
    title: "Into the dark",
    text: "You are Mara, and her torch is the only light. She has 6 Activity Points (AP) a round; a step costs 1.",
    rule: 2,
    task: "Walk Mara 2 squares east.",
    hint: "Pick the ringed square, and she walks there. East is to the right.",
    marks: mark(3, 3, "Walk here"),
    moves: walk(MARA, "E", "E"),
  },
  {
    title: "Facing is light",
    text: "The beam goes where she faces. To the north is a Shape: nobody knows what it is until light falls on it.",
    rule: 49,
    task: "Use Turn to face north.",
    hint: "Ines can wait a round. Press Turn first, then pick north: straight up, towards the Shape.",
    marks: mark(3, 2),
    moves: [{ intent: { type: "turn", model: MARA, facing: "N" } }],
  },
  {
    title: "A Shape revealed",
    text: "It might have been rats, but it is a Zombie. She can shoot what the beam shows, and you see the odds first.",
    rule: 16,
    task: "Shoot Zombie 3, 2 squares north.",
    hint: "Zombie 3 has seen her, so it comes first. Picking a monster in the beam shoots it.",
    marks: mark(3, 1, "Shoot"),
    moves: [{ intent: { type: "shoot", model: MARA, item: GUN, target: "zombie-3" }, dice: [5, 4] }],
  },
  {
    title: "The price of a shot",
    text: "That cost 1 of her 6 shots, and 2 Dread. Dread brings more Shapes. A blow is quiet, and better from behind.",
    rule: 50,
    task: "Attack Zombie 2 hand-to-hand.",
    hint: "Save the shot. Press Attack Zombie 2, while its back is turned.",
    marks: mark(4, 2),
    moves: [
      { intent: { type: "attack", model: MARA, target: "zombie-2" }, dice: [4, 2, 4, 1] },
      ...byTeammate(...walk(INES, "N")),
    ],
  },
  {
    title: "Acting together",
    text: "Sam's survivor, Ines, crawled closer meanwhile: everyone acts at once. The Horde waits until all are done.",
    rule: 46,
    task: "Step north-east, onto the key card. Then press Done.",
    hint: "Her last AP pays for the step. She gets 6 more next round.",
    marks: mark(4, 2, "Walk here"),
    moves: [...walk(MARA, "NE"), done(MARA), ...byTeammate(done(INES))],
  },
  {
    title: "Down, not out",
    text: "Ines has no wounds left, and dies as this round ends. A teammate who touches her can lift her, once.",
    rule: 53,
    task: "Press Lift Ines Okafor.",
    hint: "Ines comes first. Lifting costs 2 AP.",
    marks: mark(4, 3),
    moves: [{ intent: { type: "lift", model: MARA, target: INES } }],
  },
  {
    title: "The key card",
    text: "Ines is up, with 1 wound left. Nobody leaves without the key card, which is the first objective.",
    rule: 57,
    task: "Press Pick up Key card.",
    hint: "It lies on Mara's own square.",
    moves: [{ intent: { type: "pickUp", model: MARA, item: KEY } }],
  },
  {
    title: "Doors",
    text: "Now for the Exit. Opening an unexplored door costs 1 AP, and draws a new room.",
    rule: 14,
    task: "Open the east door.",
    hint: "Pick the door in the east wall, right beside her.",
    marks: mark(4.5, 2, "Open"),
    moves: [door("open")],
  },
  {
    title: "Laying a tile",
    text: "It is the Exit! Whoever draws a tile chooses which way round it lies.",
    rule: 9,
    task: "Turn the tile once (90°), so that its locked door is east. Then lay it.",
    hint: "Press Turn tile until the locked door is in the far wall, opposite Mara. Then press Lay tile.",
    marks: mark(9.5, 2, "Locked door here"),
    moves: [{ intent: { type: "layTile", model: MARA, turns: 1 }, dice: [1] }],
  },
  {
    title: "The stalker",
    text: "Heavy steps: the stalker is always heard a round before it comes. Make room for Ines to shoot too.",
    rule: 54,
    task: "Walk 2 squares east. Then press Done.",
    hint: "Go straight through the doorway with her last 2 AP.",
    marks: mark(6, 2, "Walk here"),
    moves: [
      ...walk(MARA, "E", "E"),
      done(MARA),
      ...byTeammate(...walk(INES, "N", "E", "NE"), done(INES), {
        intent: { type: "shoot", model: INES, item: HER_GUN, target: STALKER },
        dice: [4, 3],
      }),
    ],
  },
  {
    title: "A talent",
    text: "Ines hit it, but it has 3 wounds left. Each survivor has a talent, and Mara's makes one shot deal 3.",
    rule: 55,
    task: "Press Steady shot.",
    hint: "Steady her aim before she shoots. A talent then rests for some rounds.",
    moves: [{ intent: { type: "talent", model: MARA } }],
  },
  {
    title: "Worth the noise",
    text: "Now she can miss only by jamming, on two 1s.",
    rule: 19,
    task: "Shoot the Bio Weapon.",
    hint: "Pick the Bio Weapon itself, in the beam to the north-east.",
    marks: mark(8, 1, "Shoot"),
    moves: [{ intent: { type: "shoot", model: MARA, item: GUN, target: STALKER }, dice: [2, 3] }],
  },
  {
    title: "It will rise",
    text: "The stalker has only fallen. In two rounds it rises whole, so run.",
    rule: 54,
    task: "Go 3 squares east and unlock the door. Then press Done.",
    hint: "Pick the locked door in the east wall, and she walks there by herself.",
    marks: mark(9.5, 2, "Unlock"),
    moves: [
      ...walk(MARA, "E", "E", "E"),
      door("unlock"),
      done(MARA),
      ...byTeammate(...walk(INES, "SE", "E"), done(INES)),
    ],
  },
  {
    title: "The way out",
    text: "An unlocked door is still shut. Ines is right behind her.",
    rule: 3,
    task: "Press Open door, then step east to escape.",
    hint: "Open the door first. Then pick the square just outside it.",
    marks: mark(10, 2, "Escape"),
    moves: [door("open"), ...walk(MARA, "E"), ...byTeammate(...walk(INES, "E", "E"))],
  },
];

/** The last minutes of Nightfall: a teammate is down in the Crime Lab, and the Exit is the next tile. */
const lesson: Lesson<Horror> = {
  content: CONTENT,
  seats: ["You", "Sam"],
  setUp(play) {
    lay(play, ...CONTENT.mission.map.layout);
    play.emit({ type: "survivorPlaced", model: MARA, seat: LEARNER, at: { x: 1, y: 3 }, facing: "E" });
    play.emit({ type: "survivorPlaced", model: INES, seat: TEAMMATE, at: { x: 4, y: 4 }, facing: "N" });
    play.emit({ type: "itemPlaced", item: GUN, kind: "handgun", holder: MARA });
    play.emit({ type: "itemPlaced", item: HER_GUN, kind: "handgun", holder: INES });
    play.emit({ type: "spawned", model: "shape-1", kind: "shape", at: { x: 3, y: 1 }, facing: "S" });
    play.emit({ type: "spawned", model: "zombie-2", kind: "zombie", at: { x: 4, y: 2 }, facing: "E" });
    play.emit({ type: "wounded", model: INES, wounds: survivorProfile(play.table, INES).wounds });
    play.emit({ type: "wentDown", model: INES });
    advance(play, true);
  },
  steps: STEPS,
  parting:
    "Both are out. In a full match the team has to find the Crime Lab first, guns run dry, and Dread climbs until the station is overrun.",
};

export default lesson;
