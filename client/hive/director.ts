import { computed, effect } from "@preact/signals";
import type { Table } from "../../shared/hive/table.ts";
import type { Hive } from "../../shared/hive/types.ts";
import { findUnit, unitsAt, unitsOf } from "../../shared/hive/units.ts";
import { Camera } from "../board/camera.ts";
import type { Pointing } from "../board/gestures.ts";
import { grow, type Point } from "../board/space.ts";
import { Timeline } from "../board/timeline.ts";
import type { BoardSession } from "../game-view.ts";
import { playSound } from "../ui/sound.ts";
import { type Beat, beatsOf } from "./picture/beats.ts";
import { pictureOf } from "./picture/picture.ts";
import { areaOfBoard, areaOfDistrict, spotAt, standsOf } from "./places.ts";
import { Controls } from "./play/controls.ts";
import { SOUNDS } from "./sounds.ts";

/** The camera comes closer to a crowd until its tokens are this many pixels across. */
const LEAST_TOKEN = 28;
/** How far round a district the camera keeps in view: enough to tap its neighbours. */
const ELBOW_ROOM = 1.6;

/** Ties a match to its controls, its camera and its animations. */
export class Director {
  readonly controls: Controls;
  readonly camera = new Camera({ least: 10, most: 160, comfortable: [26, 84] });
  readonly timeline = new Timeline<Beat>(({ events: [first] }, skipped) => {
    const sound = SOUNDS[first.type];
    if (sound && !skipped) playSound(sound);
  });
  readonly picture: ReturnType<typeof pictureOf>;

  readonly pointing: Pointing = {
    hover: (point) => this.controls.point(point && this.#spotAt(point)),
    tap: (point, byTouch) => {
      const spot = this.#spotAt(point);
      // Nothing is previewed while the board is in motion.
      const hovered = !byTouch && !this.timeline.playing.peek();
      this.timeline.skip();
      this.controls.tap(spot, hovered);
    },
    examine: (point) => this.controls.inspect(this.#spotAt(point)?.unit),
  };

  constructor(session: BoardSession<Hive>) {
    this.controls = new Controls(session);
    this.picture = pictureOf(this.controls, this.timeline);
  }

  /** Returns the way to stop. */
  start(): () => void {
    const { session } = this.controls;
    const beat = computed(() => this.timeline.now.value?.beat);
    const stops = [
      session.onChange(({ before, events }) => {
        if (events.length > 0) this.timeline.add(beatsOf(before, events));
        else this.timeline.skip();
      }),
      session.table.subscribe(() => this.controls.moveOn()),
      effect(() => this.#follow(beat.value)),
      () => this.timeline.skip(),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }

  /** Points mean the board as it is shown, which may be behind the match. */
  #spotAt(point: Point) {
    return spotAt(this.timeline.now.peek()?.beat.after ?? this.controls.session.table.peek(), point);
  }

  #follow(beat: Beat | undefined): void {
    const { session, selected, openings, draft } = this.controls;
    const table = beat?.after ?? session.table.value;
    const drafted = draft.value?.opening.aim;
    const isChoosing = !beat && openings.value.some(({ aim }) => aim.verb !== "provoke");
    const at = beat
      ? sceneOf(beat)
      : drafted?.verb === "deploy"
        ? drafted.at
        : (selected.value?.at ?? openings.value[0]?.aim.at ?? turnPlace(table));
    const board = areaOfBoard(table.ring);
    if (at === undefined) return this.camera.follow({ board });
    const crowd = standsOf(table).get(unitsAt(table, at)[0]?.id ?? "");
    const focus = grow(areaOfDistrict(table.ring, at), ELBOW_ROOM);
    this.camera.follow({ board, focus, urgent: isChoosing, closeness: crowd && LEAST_TOKEN / crowd.scale });
  }
}

function sceneOf({ before, events: [first], after }: Beat): number | undefined {
  if (first.type === "deployed") return first.at;
  if (first.type === "quakeAnnounced") return first.safe;
  if (!("unit" in first)) return undefined;
  return findUnit(after, first.unit)?.at ?? findUnit(before, first.unit)?.at;
}

function turnPlace(table: Table): number | undefined {
  return table.turn === undefined ? undefined : unitsOf(table, table.turn)[0]?.at;
}
