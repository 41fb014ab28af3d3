import { computed, effect } from "@preact/signals";
import type { Hive } from "../../shared/hive/types.ts";
import { Camera } from "../board/camera.ts";
import type { Pointing } from "../board/gestures.ts";
import type { Point } from "../board/space.ts";
import { Timeline } from "../board/timeline.ts";
import type { BoardSession } from "../game-view.ts";
import { playSound } from "../ui/sound.ts";
import { closeUpOf, unmagnified } from "./close-up.ts";
import { cursorOf } from "./cursor.ts";
import { placeAtRest, placeOfBeat, subjectAt } from "./framing.ts";
import { type Beat, beatsOf } from "./picture/beats.ts";
import { pictureOf } from "./picture/picture.ts";
import { areaOfBoard, spotAt } from "./places.ts";
import { Controls } from "./play/controls.ts";
import { soundsOf } from "./sounds.ts";

/** Below this scale a district is too small to tap, and the camera stops trying to show the whole ring. */
const SMALLEST_RING = 13;

/** Ties a match to its controls, its camera and its animations. */
export class Director {
  readonly controls: Controls;
  readonly camera = new Camera({ least: 10, most: 160, comfortable: [SMALLEST_RING, 84] });
  readonly timeline = new Timeline<Beat>((beat, skipped) => {
    if (!skipped) soundsOf(beat).forEach(playSound);
  });
  readonly picture: ReturnType<typeof pictureOf>;

  readonly pointing: Pointing;

  readonly #gestures: Pointing = {
    hover: (point) => this.controls.point(point && this.#spotAt(point)),
    tap: (point, byTouch) => {
      const spot = this.#spotAt(point);
      // Nothing is previewed while the board is in motion.
      const hovered = !byTouch && !this.timeline.playing.peek();
      this.timeline.skip();
      this.controls.tap(spot, hovered);
    },
    examine: (point) => this.controls.inspect(this.#spotAt(point)?.unit),
    meant: (point) => this.#meant(point),
  };

  readonly #beat = computed(() => this.timeline.now.value?.beat);
  /** The table on show, which may be behind the match. */
  readonly #shown = computed(() => this.#beat.value?.after ?? this.controls.session.table.value);
  /** The location that matters most just now. */
  readonly #place = computed(
    () => (this.#beat.value && placeOfBeat(this.#beat.value)) ?? placeAtRest(this.controls),
  );
  /** Only a screen that holds the whole ring has the shaft in view. */
  readonly #closeUp = computed(() => {
    const [board, { width, height }] = [areaOfBoard(this.#shown.value.ring), this.camera.size.value];
    const holdsRing = Math.min(width / board.width, height / board.height) >= SMALLEST_RING;
    return holdsRing ? closeUpOf(this.#shown.value, this.#place.value) : undefined;
  });

  constructor(session: BoardSession<Hive>) {
    this.controls = new Controls(session);
    this.pointing = { ...this.#gestures, cursor: cursorOf(this.controls) };
    this.picture = pictureOf(this.controls, this.timeline.now, this.#closeUp);
  }

  /** Returns the way to stop. */
  start(): () => void {
    const { session, openings } = this.controls;
    const stops = [
      session.onChange(({ before, events }) => {
        if (events.length > 0) this.timeline.add(beatsOf(before, events));
        else this.timeline.skip();
      }),
      session.table.subscribe(() => this.controls.moveOn()),
      effect(() => {
        const subject = subjectAt(this.#shown.value, this.#closeUp.value ? undefined : this.#place.value);
        const urgent = !this.#beat.value && openings.value.some(({ aim }) => aim.verb !== "provoke");
        this.camera.follow({ ...subject, urgent });
      }),
      () => this.timeline.skip(),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }

  #meant(point: Point): Point {
    const closeUp = this.#closeUp.peek();
    return closeUp ? unmagnified(closeUp, point) : point;
  }

  #spotAt(point: Point) {
    return spotAt(this.#shown.peek(), this.#meant(point));
  }
}
