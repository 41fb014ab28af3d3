import { batch, computed, effect, signal } from "@preact/signals";
import { findUnit } from "../../../shared/games/hive/state/units.ts";
import type { Hive } from "../../../shared/games/hive/types.ts";
import { Cues } from "../../board/canvas/cues.ts";
import type { BoardSession } from "../../board/game-view.ts";
import { boundsOf, type Point, type Rect } from "../../board/geometry.ts";
import { PlayerNews } from "../../board/hud/player-news.tsx";
import { Timeline } from "../../board/timeline.ts";
import { Camera } from "../../board/viewport/camera.ts";
import type { PointerHandler } from "../../board/viewport/gestures.ts";
import { WindUp } from "../../board/wind-up.ts";
import { playSound } from "../../ui/sound.ts";
import { aimKey } from "./controls/commands.ts";
import { Controls } from "./controls/controls.ts";
import { sourcesOf } from "./controls/danger.ts";
import { newsFor } from "./controls/news.ts";
import { cursorOf } from "./cursor.ts";
import { GUTTER, layoutFor, layoutOf, projected } from "./layout.ts";
import { clearancesOf, type Slot, slotFor } from "./scene/card-slot.ts";
import { type Clip, clipsOf } from "./scene/clips.ts";
import { closeUpOf } from "./scene/close-up.ts";
import { cuesOf } from "./scene/cues.ts";
import { cameraTargetAt, FINGER_PX, idleLocation, locationOfClip, spotOfCard } from "./scene/framing.ts";
import { sceneOf } from "./scene/scene.ts";
import { soundsOf } from "./scene/sounds.ts";
import { type Spot, type Stage, TOKEN } from "./stage.ts";

/** Below this scale a district is too small to tap, and the camera stops trying to show the whole ring. */
const MIN_RING_SCALE = 12.3;

/** The tap that made the present draft. The board keeps still under it, so that a second tap can confirm. */
interface FirstTap {
  readonly aim: string;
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
  readonly cues = new Cues();
  readonly news = new PlayerNews();
  readonly sprites: ReturnType<typeof sceneOf>;

  readonly pointer: PointerHandler;

  readonly #windUp: WindUp<Hive["intent"]>;
  readonly #firstTap = signal<FirstTap | undefined>(undefined);
  readonly #aim = computed(() => this.controls.draft.value && aimKey(this.controls.draft.value.group.aim));
  readonly #clip = computed(() => this.timeline.now.value?.clip);
  /** The table being drawn, which lags behind the session's during an animation. */
  readonly #shown = computed(() => this.#clip.value?.after ?? this.controls.session.table.value);
  readonly #layout = computed(() => layoutFor(this.#shown.value.ring, this.camera.size.value));
  /** The district that the player has picked to see in the close-up. */
  readonly #picked = signal<number | undefined>(undefined);
  readonly #isHoveringCloseUp = signal(false);
  /** The location that the camera and the close-up show. */
  readonly #location = computed(
    () =>
      this.#firstTap.value?.place ??
      (this.#clip.value && locationOfClip(this.#clip.value)) ??
      idleLocation(this.controls, this.#picked.value),
  );
  /** Only a screen that holds the whole ring has the shaft in view. */
  readonly #closeUp = computed(() => {
    const [layout, at] = [this.#layout.value, this.#location.value];
    const holdsRing = layout.scaleIn(this.camera.size.value) >= MIN_RING_SCALE;
    return holdsRing && at !== undefined ? closeUpOf(layout, this.#shown.value, at) : undefined;
  });
  readonly #stages = computed((): Stage[] => [this.#layout.value, this.#closeUp.value ?? []].flat());

  /** Where a card can float without covering what it is about. */
  readonly cardSlot = computed(() => {
    const tap = this.#firstTap.value;
    const stage = (tap?.isOnCloseUp && this.#closeUp.value) || this.#layout.value;
    return this.#slotBeside(stage, spotOfCard(this.controls), tap?.point);
  });

  /** The same for a tip, while a tip beside the pointer could cover the threats that it names. */
  readonly tipSlot = computed(() => {
    const danger = this.controls.danger.value;
    const isSpread = danger && sourcesOf(danger).length > 0 && !this.#isHoveringCloseUp.value;
    return isSpread ? this.#slotBeside(this.#layout.value, this.controls.spot.value) : undefined;
  });

  constructor(session: BoardSession<Hive>) {
    this.controls = new Controls(session);
    this.pointer = {
      hover: (point) =>
        batch(() => {
          this.#isHoveringCloseUp.value = point !== undefined && this.#isOnCloseUp(point);
          this.controls.point(point && this.#spotAt(point));
        }),
      tap: (point, byTouch) => this.#tap(point, byTouch),
      examine: (point) => this.controls.inspect(this.#spotAt(point)?.unit),
      canonical: (point) => this.#canonical(point),
      local: (point) => layoutOf(session.table.value.ring).pointIn(this.#layout.value, point),
      cursor: cursorOf(this.controls, this.#layout),
    };
    this.#windUp = new WindUp(session.awaited, this.timeline.playing);
    this.sprites = sceneOf({
      controls: this.controls,
      now: this.timeline.now,
      windUp: this.#windUp.now,
      layout: this.#layout,
      closeUp: this.#closeUp,
      scale: computed(() => this.camera.view.value.scale),
    });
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
      // The close-up goes back to the action when the player acts, or gets the turn, or picks a unit.
      ...[this.controls.sending, this.controls.acting, this.controls.inspected].map((source) =>
        source.subscribe(() => {
          this.#picked.value = undefined;
        }),
      ),
      this.#aim.subscribe((aim) => {
        if (aim !== this.#firstTap.peek()?.aim) this.#firstTap.value = undefined;
      }),
      effect(() => {
        if (this.#firstTap.value) return;
        const target = cameraTargetAt(
          this.#layout.value,
          this.#shown.value,
          this.#location.value,
          this.#closeUp.value,
        );
        const urgent = !this.#clip.value && groups.value.some(({ aim }) => aim.verb !== "provoke");
        this.camera.follow({ ...target, urgent });
      }),
      this.cues.follow(this.timeline.now, (clip) => cuesOf(this.#stages.peek(), clip)),
      this.#windUp.start(),
      () => this.timeline.skip(),
    ];
    return () => {
      for (const stop of stops) stop?.();
    };
  }

  /** What a tip about the spot under the mouse should leave in view. */
  areaOf(spot: Spot): Rect | undefined {
    const closeUp = this.#isHoveringCloseUp.value ? this.#closeUp.value : undefined;
    const [whole, least] = clearancesOf(closeUp ?? this.#layout.value, this.#shown.value, spot);
    return closeUp ? least : whole;
  }

  /** If there is room, it leaves the districts of the threats in view as well. */
  #slotBeside(stage: Stage, spot: Spot | undefined, tapped?: Point): Slot {
    const [danger, layout] = [this.controls.danger.value, this.#layout.value];
    const clearances = spot ? clearancesOf(stage, this.controls.session.table.value, spot, tapped) : [];
    const threats = (danger ? sourcesOf(danger) : []).map((at) => layout.boundsOf(at));
    const widest = threats.length > 0 ? [boundsOf([...clearances, ...threats])] : [];
    return slotFor([...widest, ...clearances], this.camera.view.value, this.camera.size.value);
  }

  /** Returns whether a double tap may confirm the draft, which it may not if there is a warning to read. */
  #tap(point: Point, byTouch: boolean): boolean {
    const { controls, timeline } = this;
    const [isOnCloseUp, shownLocation] = [this.#isOnCloseUp(point), this.#location.peek()];
    const isOverview = this.#closeUp.peek() !== undefined && !isOnCloseUp;
    const spot = byTouch && isOverview ? this.#spotUnderFinger(point) : this.#spotAt(point);
    // Nothing is previewed while the board is in motion, nor until the mouse has moved after an action.
    const hovered = !byTouch && !timeline.playing.peek() && controls.isPointingAt(spot);
    // In one batch, so that the camera is not sent after the draft before it is told to keep still.
    batch(() => {
      timeline.skip();
      const isOnlyLooking = isOverview && spot && !spot.unit && !spot.relic && !controls.draftAt(spot);
      controls.tap(isOnlyLooking ? undefined : spot, hovered);
      const aim = this.#aim.peek();
      if (aim === undefined || aim === this.#firstTap.peek()?.aim) return;
      const place = isOnCloseUp ? shownLocation : idleLocation(controls);
      this.#firstTap.value = { aim, point, isOnCloseUp, place };
      this.camera.halt();
    });
    if (!controls.sending.peek() && (isOverview || isOnCloseUp)) this.#picked.value = spot?.at;
    return controls.draft.peek()?.offer.warnings.length === 0;
  }

  /** A token that is smaller than a finger stands for its district, unless it is the player's own or a target. */
  #spotUnderFinger(point: Point): Spot | undefined {
    const [layout, table, spot] = [this.#layout.peek(), this.#shown.peek(), this.#spotAt(point)];
    const unit = findUnit(table, spot?.unit ?? "");
    const scale = layout.placementsOf(table).get(unit?.id ?? "")?.scale ?? 0;
    const isLarge = TOKEN.width * scale * this.camera.view.peek().scale >= FINGER_PX;
    const isOwn = unit?.team !== undefined && unit.team === this.controls.actor.peek()?.seat;
    if (spot && (isLarge || isOwn || this.controls.draftAt(spot))) return spot;
    const plot = layout.plotAt(point, GUTTER);
    return plot ? { at: plot.at } : spot;
  }

  #isOnCloseUp(point: Point): boolean {
    return this.#closeUp.peek()?.spotAt(this.#shown.peek(), point) !== undefined;
  }

  #canonical(point: Point): Point {
    const [layout, shared] = [this.#layout.peek(), layoutOf(this.#shown.peek().ring)];
    const plot = this.#closeUp.peek()?.plotAt(point);
    return plot ? projected(point, plot.bounds, shared.boundsOf(plot.at)) : layout.pointIn(shared, point);
  }

  #spotAt(point: Point): Spot | undefined {
    const table = this.#shown.peek();
    return this.#closeUp.peek()?.spotAt(table, point) ?? this.#layout.peek().spotAt(table, point);
  }
}
