import { batch, computed, effect, signal } from "@preact/signals";
import type { Hive } from "../../../shared/games/hive/types.ts";
import type { BoardSession } from "../../board/game-view.ts";
import type { Point } from "../../board/geometry.ts";
import { PlayerNews } from "../../board/hud/player-news.tsx";
import { Timeline } from "../../board/timeline.ts";
import { Camera } from "../../board/viewport/camera.ts";
import type { PointerHandler } from "../../board/viewport/gestures.ts";
import { WindUp } from "../../board/wind-up.ts";
import { playSound } from "../../ui/sound.ts";
import { aimKey } from "./controls/commands.ts";
import { Controls } from "./controls/controls.ts";
import { newsFor } from "./controls/news.ts";
import { cursorOf } from "./cursor.ts";
import { boardBounds, spotAt } from "./layout.ts";
import { clearancesOf, slotFor } from "./scene/card-slot.ts";
import { type Clip, clipsOf } from "./scene/clips.ts";
import { closeUpOf, magnifiedArea, unmagnified } from "./scene/close-up.ts";
import { cameraTargetAt, idleLocation, locationOfClip, spotOfCard } from "./scene/framing.ts";
import { sceneOf } from "./scene/scene.ts";
import { soundsOf } from "./scene/sounds.ts";

/** Below this scale a district is too small to tap, and the camera stops trying to show the whole ring. */
const MIN_RING_SCALE = 13;

/** The tap that made the present draft. The board keeps still under it, so that a second tap can confirm. */
interface FirstTap {
  readonly aim: string;
  /** On the ring, even if the tap was on the close-up. */
  readonly point: Point;
  readonly isOnCloseUp: boolean;
  /** The location that the close-up stays on. */
  readonly place: number | undefined;
}

/** Connects a session to the controls, the camera and the timeline. */
export class BoardController {
  readonly controls: Controls;
  readonly camera = new Camera({ min: 10, max: 160, comfortable: [MIN_RING_SCALE, 84] });
  readonly timeline = new Timeline<Clip>((clip, skipped) => {
    if (!skipped) soundsOf(clip).forEach(playSound);
  });
  readonly news = new PlayerNews();
  readonly sprites: ReturnType<typeof sceneOf>;

  readonly pointer: PointerHandler;

  readonly #windUp: WindUp<Hive["intent"]>;
  readonly #firstTap = signal<FirstTap | undefined>(undefined);
  readonly #aim = computed(() => this.controls.draft.value && aimKey(this.controls.draft.value.group.aim));
  readonly #clip = computed(() => this.timeline.now.value?.clip);
  /** The table being drawn, which lags behind the session's during an animation. */
  readonly #shown = computed(() => this.#clip.value?.after ?? this.controls.session.table.value);
  /** The location that the camera and the close-up show. */
  readonly #location = computed(
    () =>
      this.#firstTap.value?.place ??
      (this.#clip.value && locationOfClip(this.#clip.value)) ??
      idleLocation(this.controls),
  );
  /** Only a screen that holds the whole ring has the shaft in view. */
  readonly #closeUp = computed(() => {
    const [board, { width, height }] = [boardBounds(this.#shown.value.ring), this.camera.size.value];
    const holdsRing = Math.min(width / board.width, height / board.height) >= MIN_RING_SCALE;
    return holdsRing ? closeUpOf(this.#shown.value, this.#location.value) : undefined;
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
    this.pointer = {
      hover: (point) => this.controls.point(point && this.#spotAt(point)),
      tap: (point, byTouch) => this.#tap(point, byTouch),
      examine: (point) => this.controls.inspect(this.#spotAt(point)?.unit),
      canonical: (point) => this.#canonical(point),
      cursor: cursorOf(this.controls),
    };
    this.#windUp = new WindUp(session.awaited, this.timeline.playing);
    this.sprites = sceneOf(this.controls, this.timeline.now, this.#windUp.now, this.#closeUp);
  }

  /** Returns a function that stops it. */
  start(): () => void {
    const { session, groups } = this.controls;
    const stops = [
      session.onChange(({ before, events, after, isSkipped }) => {
        const seat = session.mySeat.peek();
        if (events.length > 0) {
          this.timeline.add(clipsOf(before, events), isSkipped);
          if (seat !== undefined)
            this.timeline.afterQueued(() => this.news.add(newsFor(seat, events, after)));
        } else {
          this.timeline.skip();
          this.news.clear();
        }
      }),
      session.table.subscribe(() => this.controls.onTableChange()),
      session.paused?.subscribe(() => this.controls.onTableChange()),
      // Close any card opened off turn, since it could cover this turn's targets.
      this.controls.acting.subscribe((acting) => acting && this.controls.inspect(undefined)),
      this.#aim.subscribe((aim) => {
        if (aim !== this.#firstTap.peek()?.aim) this.#firstTap.value = undefined;
      }),
      effect(() => {
        if (this.#firstTap.value) return;
        const target = cameraTargetAt(
          this.#shown.value,
          this.#closeUp.value ? undefined : this.#location.value,
        );
        const urgent = !this.#clip.value && groups.value.some(({ aim }) => aim.verb !== "provoke");
        this.camera.follow({ ...target, urgent });
      }),
      this.#windUp.start(),
      () => this.timeline.skip(),
    ];
    return () => {
      for (const stop of stops) stop?.();
    };
  }

  /** Returns whether a double tap may confirm the draft, which it may not if there is a warning to read. */
  #tap(point: Point, byTouch: boolean): boolean {
    const { controls, timeline } = this;
    const [spot, canonical, shownLocation] = [
      this.#spotAt(point),
      this.#canonical(point),
      this.#location.peek(),
    ];
    // Nothing is previewed while the board is in motion, nor until the mouse has moved after an action.
    const hovered = !byTouch && !timeline.playing.peek() && controls.isPointingAt(spot);
    // In one batch, so that the camera is not sent after the draft before it is told to keep still.
    batch(() => {
      timeline.skip();
      controls.tap(spot, hovered);
      const aim = this.#aim.peek();
      if (aim === undefined || aim === this.#firstTap.peek()?.aim) return;
      const isOnCloseUp = canonical !== point;
      const place = isOnCloseUp ? shownLocation : idleLocation(controls);
      this.#firstTap.value = { aim, point: canonical, isOnCloseUp, place };
      this.camera.halt();
    });
    return controls.draft.peek()?.offer.warnings.length === 0;
  }

  #canonical(point: Point): Point {
    const closeUp = this.#closeUp.peek();
    return closeUp ? unmagnified(closeUp, point) : point;
  }

  #spotAt(point: Point) {
    return spotAt(this.#shown.peek(), this.#canonical(point));
  }
}
