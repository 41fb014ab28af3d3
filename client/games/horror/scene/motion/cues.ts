import type { GameEvent } from "../../../../../shared/games/horror/state/events.ts";
import { squareOf } from "../../../../../shared/games/horror/state/geometry.ts";
import { must } from "../../../../../shared/util/collections.ts";
import type { TimedCue } from "../../../../board/canvas/cues.ts";
import { DUST, SPARKS } from "../../../../board/canvas/particles.ts";
import { RUBBLE } from "../../art/particles.ts";
import { squaresOf } from "../../layout.ts";
import { type Clip, LANDING } from "../clips.ts";
import { blowCues } from "./blows.ts";
import { doorCues } from "./doors.ts";
import { entranceCues } from "./entrance.ts";
import { shotCues } from "./shots.ts";

/** When each of a stalker's footfalls is heard. */
const FOOTFALLS = [0, 0.47, 0.93];

/** The particles and shakes of a clip. */
export function cuesOf(clip: Clip): TimedCue[] {
  return [
    ...shotCues(clip),
    ...blowCues(clip),
    ...doorCues(clip),
    ...entranceCues(clip),
    ...clip.events.flatMap((event) => placeCues(event, clip)),
  ];
}

function placeCues(event: GameEvent, { before }: Clip): TimedCue[] {
  switch (event.type) {
    case "collapsed": {
      const falls = squaresOf(must(before.tiles[event.room], "room").cell).flatMap(
        (square, index): TimedCue[] => {
          const at = { kind: "burst", ...square, when: (index % 3) * 0.15 } as const;
          return [
            { ...at, particles: DUST, count: 3, force: 1.2 },
            { ...at, particles: RUBBLE, count: 2, force: 0.5 },
          ];
        },
      );
      return [{ kind: "shake", reach: 0.12, duration: 400, when: 0 }, ...falls];
    }
    case "stalkerHeard":
      return FOOTFALLS.flatMap((when): TimedCue[] => [
        { kind: "shake", reach: 0.04, duration: 120, when },
        { kind: "burst", ...squareOf(event.lurker), particles: DUST, count: 4, when },
      ]);
    case "landed":
      return [
        {
          kind: "burst",
          ...squareOf(event.thrown),
          particles: event.thrown.radius === undefined ? DUST : SPARKS,
          count: 8,
          force: 0.7,
          when: LANDING,
        },
      ];
    default:
      return [];
  }
}
