import { LANDMARKS } from "../../../../shared/games/horror/content/landmarks.ts";
import { CONTENT } from "../../../../shared/games/horror/content/standard.ts";
import { startRound } from "../../../../shared/games/horror/rules/rounds.ts";
import { lay } from "../../../../shared/games/horror/rules/tiles.ts";
import { CRIME_LAB } from "../../../../shared/games/horror/state/packs.ts";
import type { Horror } from "../../../../shared/games/horror/types.ts";
import { times } from "../../../../shared/util/collections.ts";
import { LEARNER, type Lesson } from "../../../board/lesson.ts";
import { GUN, MARA, STEPS } from "./steps.ts";

/** The last minutes of an Escape: Mara has the key card, and the Exit is the next tile. */
const lesson: Lesson<Horror> = {
  content: {
    ...CONTENT,
    tiles: LANDMARKS,
    // The least that has thirds for the Crime Lab and the Exit to lie in.
    packSize: 3,
    encounters: times(6, () => ({ monsters: ["zombie"] })),
    reinforcements: [],
  },
  seats: ["You"],
  setUp(play) {
    lay(play, { card: CRIME_LAB, cell: { x: 0, y: 0 }, turns: 0 });
    play.emit({ type: "survivorPlaced", model: MARA, seat: LEARNER, at: { x: 1, y: 3 }, facing: "E" });
    play.emit({ type: "itemPlaced", item: GUN, kind: "handgun", holder: MARA });
    play.emit({ type: "pickedUp", model: MARA, item: "keyCard-1", ap: 0 });
    play.emit({ type: "spawned", model: "zombie-1", kind: "zombie", at: { x: 3, y: 1 }, facing: "S" });
    play.emit({ type: "spawned", model: "zombie-2", kind: "zombie", at: { x: 4, y: 2 }, facing: "E" });
    startRound(play);
  },
  steps: STEPS,
  parting:
    "Mara is out. In a full match a team has to find the Crime Lab and its key card first, and more monsters come the longer it takes.",
};

export default lesson;
