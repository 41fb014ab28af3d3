import { batch, computed, effect, signal } from "@preact/signals";
import type { Hive } from "../../../shared/games/hive/types.ts";
import type { BoardSession } from "../../board/game-view.ts";
import type { Point } from "../../board/geometry.ts";
import { PlayerNews } from "../../board/hud/player-news.tsx";
import { Timeline } from "../../board/timeline.ts";
import { Camera } from "../../board/viewport/camera.ts";
import type { PointerHandler } from "../../board/viewport/gestures.ts";
import { playSound } from "../../ui/sound.ts";
import { aimKey } from "./controls/commands.ts";
import { Controls } from "./controls/controls.ts";
import { newsFor } from "./controls/news.ts";
import { cursorOf } from "./cursor.ts";
import { boardBounds, spotAt } from "./layout.ts";
import { clearancesOf, slotFor } from "./scene/card-slot.ts";
import { type Beat, beatsOf } from "./scene/clips.ts";
import { closeUpOf, magnifiedArea, unmagnified } from "./scene/close-up.ts";
import { placeAtRest, placeOfBeat, spotOfCard, subjectAt } from "./scene/framing.ts";
import { pictureOf } from "./scene/scene.ts";
import { soundsOf } from "./scene/sounds.ts";

/** Below this scale a district is too small to tap, and the camera stops trying to show the whole ring. */
const SMALLEST_RING = 13;

/** The tap that made the present draft. The board keeps still under it, so that a second tap can confirm. */
interface FirstTap {
  readonly aim: string;
  /** On the ring, even if the tap was on the close-up. */
  readonly point: Point;
  readonly isOnCloseUp: boolean;
  /** The location that the close-up stays on. */
  readonly place: number | undefined;
}

/** Ties a match to its controls, its camera and its animations. */
export class Director {
  readonly controls: Controls;
  readonly camera = new Camera({ least: 10, most: 160, comfortable: [SMALLEST_RING, 84] });
  readonly timeline = new Timeline<Beat>((beat, skipped) => {
    if (!skipped) soundsOf(beat).forEach(playSound);
  });
  readonly news = new PlayerNews();
  readonly picture: ReturnType<typeof pictureOf>;

  readonly pointing: PointerHandler;

  readonly #gestures: PointerHandler = {
    hover: (point) => this.controls.point(point && this.#spotAt(point)),
    tap: (point, byTouch) => this.#tap(point, byTouch),
    examine: (point) => this.controls.inspect(this.#spotAt(point)?.unit),
    meant: (point) => this.#meant(point),
  };

  readonly #firstTap = signal<FirstTap | undefined>(undefined);
  readonly #aim = computed(() => this.controls.draft.value && aimKey(this.controls.draft.value.opening.aim));
  readonly #beat = computed(() => this.timeline.now.value?.beat);
  /** The table on show, which may be behind the match. */
  readonly #shown = computed(() => this.#beat.value?.after ?? this.controls.session.table.value);
  /** The location that matters most just now. */
  readonly #place = computed(
    () =>
      this.#firstTap.value?.place ??
      (this.#beat.value && placeOfBeat(this.#beat.value)) ??
      placeAtRest(this.controls),
  );
  /** Only a screen that holds the whole ring has the shaft in view. */
  readonly #closeUp = computed(() => {
    const [board, { width, height }] = [boardBounds(this.#shown.value.ring), this.camera.size.value];
    const holdsRing = Math.min(width / board.width, height / board.height) >= SMALLEST_RING;
    return holdsRing ? closeUpOf(this.#shown.value, this.#place.value) : undefined;
  });

  /** Where a card can float without covering what it is about. */
  readonly cardSlot = computed(() => {
    const [spot, tap, closeUp] = [spotOfCard(this.controls), this.#firstTap.value, this.#closeUp.value];
    const onRing = spot ? clearancesOf(this.controls.session.table.value, spot, tap?.point) : [];
    const clearances =
      closeUp && tap?.isOnCloseUp ? onRing.map((area) => magnifiedArea(closeUp, area)) : onRing;
    return slotFor(clearances, this.camera.view.value, this.camera.size.value);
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
      session.onChange(({ before, events, after }) => {
        const seat = session.mySeat.peek();
        if (events.length > 0) {
          this.timeline.add(beatsOf(before, events));
          if (seat !== undefined) this.timeline.whenShown(() => this.news.add(newsFor(seat, events, after)));
        } else {
          this.timeline.skip();
          this.news.clear();
        }
      }),
      session.table.subscribe(() => this.controls.moveOn()),
      session.paused?.subscribe(() => this.controls.moveOn()),
      // A card that was picked off turn would stand in the way of this one.
      this.controls.acting.subscribe((acting) => acting && this.controls.inspect(undefined)),
      this.#aim.subscribe((aim) => {
        if (aim !== this.#firstTap.peek()?.aim) this.#firstTap.value = undefined;
      }),
      effect(() => {
        if (this.#firstTap.value) return;
        const subject = subjectAt(this.#shown.value, this.#closeUp.value ? undefined : this.#place.value);
        const urgent = !this.#beat.value && openings.value.some(({ aim }) => aim.verb !== "provoke");
        this.camera.follow({ ...subject, urgent });
      }),
      () => this.timeline.skip(),
    ];
    return () => {
      for (const stop of stops) stop?.();
    };
  }

  /** Returns whether a double tap may confirm the draft, which it may not if there is a warning to read. */
  #tap(point: Point, byTouch: boolean): boolean {
    const { controls, timeline } = this;
    const [spot, meant, shownPlace] = [this.#spotAt(point), this.#meant(point), this.#place.peek()];
    // Nothing is previewed while the board is in motion, nor until the mouse has moved after an action.
    const hovered = !byTouch && !timeline.playing.peek() && controls.isPointingAt(spot);
    // In one batch, so that the camera is not sent after the draft before it is told to keep still.
    batch(() => {
      timeline.skip();
      controls.tap(spot, hovered);
      const aim = this.#aim.peek();
      if (aim === undefined || aim === this.#firstTap.peek()?.aim) return;
      const isOnCloseUp = meant !== point;
      const place = isOnCloseUp ? shownPlace : placeAtRest(controls);
      this.#firstTap.value = { aim, point: meant, isOnCloseUp, place };
      this.camera.halt();
    });
    return controls.draft.peek()?.offer.warnings.length === 0;
  }

  #meant(point: Point): Point {
    const closeUp = this.#closeUp.peek();
    return closeUp ? unmagnified(closeUp, point) : point;
  }

  #spotAt(point: Point) {
    return spotAt(this.#shown.peek(), this.#meant(point));
  }
}
