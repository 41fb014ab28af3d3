import { hive } from "../../../../shared/games/hive/game.ts";
import { advance } from "../../../../shared/games/hive/rules/turns.ts";
import type { Hive } from "../../../../shared/games/hive/types.ts";
import { LEARNER, type Lesson } from "../../../board/lesson.ts";
import { RIVAL, STEPS, TEAMS, UNITS } from "./steps.ts";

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
