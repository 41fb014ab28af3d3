import { computed, effect, signal } from "@preact/signals";
import type { LogLine } from "../../../shared/engine/game.ts";
import { horror } from "../../../shared/games/horror/game.ts";
import type { Square } from "../../../shared/games/horror/state/geometry.ts";
import { modelAt } from "../../../shared/games/horror/state/models.ts";
import type { Horror } from "../../../shared/games/horror/types.ts";
import { Cues } from "../../board/canvas/cues.ts";
import type { Sprite } from "../../board/canvas/sprite.ts";
import type { BoardSession } from "../../board/game-view.ts";
import type { Point } from "../../board/geometry.ts";
import { PlayerNews } from "../../board/hud/player-news.tsx";
import { Timeline } from "../../board/timeline.ts";
import { Camera } from "../../board/viewport/camera.ts";
import type { PointerHandler } from "../../board/viewport/gestures.ts";
import { WindUp } from "../../board/wind-up.ts";
import { prefersReducedMotion } from "../../ui/preferences.ts";
import { type Announcement, announcementOf } from "./controls/announcements.ts";
import { type TurnedCard, turnedCardOf } from "./controls/cards.ts";
import { Controls } from "./controls/controls.ts";
import { newsOf } from "./controls/news.ts";
import { Notices } from "./controls/notices.ts";
import { cursorOf } from "./cursor.ts";
import { Framing } from "./framing.ts";
import { type Spot, spotAt } from "./layout.ts";
import { type Clip, clipsOf, sidesOf } from "./scene/clips.ts";
import { EntranceTitle } from "./scene/entrance-title.ts";
import { walkingArts } from "./scene/miniatures.ts";
import { cuesOf } from "./scene/motion/cues.ts";
import { stillSprites } from "./scene/motion/still.ts";
import { sceneOf } from "./scene/scene.ts";
import { Soundtrack } from "./sound/soundtrack.ts";

const MOST_ANNOUNCEMENTS = 3;
const MOST_CARDS = 2;

interface Roll extends LogLine {
  /** Where the two sides of a shot or a fight stood. */
  readonly sides: readonly Square[];
}

/** Connects a session to the controls, the camera and the timeline. */
export class BoardController {
  readonly controls: Controls;
  readonly camera = new Camera({ min: 14, max: 180, comfortable: [46, 84], across: 14.5 });
  readonly timeline = new Timeline<Clip>((clip, skipped) => this.#onClipStart(clip, skipped));
  readonly sprites: ReturnType<typeof sceneOf>;
  readonly cues = new Cues();
  readonly preload = computed(() => walkingArts(this.controls.session.table.value));
  /** The latest dice that the board has shown. */
  readonly roll = signal<Roll | undefined>(undefined);
  readonly news = new PlayerNews();
  readonly announcements = new Notices<Announcement>(MOST_ANNOUNCEMENTS);
  readonly cards = new Notices<TurnedCard>(MOST_CARDS);
  readonly entranceTitle = new EntranceTitle();
  readonly pointer: PointerHandler;

  readonly #windUp: WindUp<Horror["intent"]>;
  readonly #framing: Framing;
  /** What stands in for the latest action's clips while motion is reduced. */
  readonly #still = signal<readonly Sprite[]>([]);
  readonly #soundtrack: Soundtrack;

  constructor(session: BoardSession<Horror>, code?: string) {
    const controls = new Controls(session, code);
    const spotUnder = (point: Point) => spotAt(session.table.peek(), point);
    this.controls = controls;
    this.#framing = new Framing(controls, this.camera);
    this.#soundtrack = new Soundtrack(controls, this.camera);
    this.#windUp = new WindUp(session.awaited, this.timeline.playing);
    const scene = sceneOf(controls, this.timeline.now, this.#windUp.now);
    this.sprites = computed(() => {
      const isChoosing = controls.highlighted.value ?? controls.pointed.value;
      return isChoosing || this.#still.value.length === 0
        ? scene.value
        : [...scene.value, ...this.#still.value];
    });
    this.pointer = {
      hover: (point) => controls.point(point && spotUnder(point)),
      tap: (point, byTouch) => this.#tap(spotUnder(point), byTouch),
      examine: (point) => controls.examine(modelAt(session.table.peek(), spotUnder(point).square)?.id),
      cursor: cursorOf(controls),
    };
  }

  /** Returns a function that stops it. */
  start(): () => void {
    const { session } = this.controls;
    const stopListening = session.onChange((change) => {
      const { before, events, after, isSkipped } = change;
      this.#framing.onTableChange(change);
      this.controls.onTableChange(before, after);
      const clips = clipsOf(before, events);
      this.#showWithoutMotion(prefersReducedMotion() && !isSkipped ? clips : []);
      if (clips.length > 0) {
        const lines = newsOf(change, session.mySeat.peek());
        this.timeline.add(clips, isSkipped);
        this.timeline.afterQueued(() => this.news.add(lines));
      } else {
        this.timeline.skip();
        this.news.clear();
        this.entranceTitle.dismiss();
        this.announcements.dismiss();
        this.cards.clear();
        // After a jump, the last roll shown may be stale.
        this.roll.value = undefined;
      }
    });
    const stops = [
      stopListening,
      this.timeline.now.subscribe((frame) => {
        this.controls.clip.value = frame?.clip;
      }),
      effect(() => this.#framing.follow()),
      this.controls.plan.subscribe((plan) => session.team?.sharePlan(plan)),
      session.paused?.subscribe((paused) => paused && this.controls.cancel()),
      this.#windUp.start(),
      this.#soundtrack.start(),
      this.cues.follow(this.timeline.now, cuesOf),
      this.entranceTitle.follow(this.timeline.now),
      () => this.timeline.skip(),
    ];
    return () => {
      for (const stop of stops) stop?.();
    };
  }

  /** Reduced motion skips every clip, which leaves its sounds, its title card, its framing and a still picture. */
  #showWithoutMotion(clips: readonly Clip[]): void {
    this.#still.value = stillSprites(clips);
    this.#soundtrack.play(clips);
    this.#framing.noteUnplayed(clips);
    for (const clip of clips) this.entranceTitle.show(clip);
  }

  #tap(spot: Spot, byTouch: boolean): boolean {
    const table = this.controls.session.table.peek();
    const shown = this.timeline.now.peek()?.clip.before ?? table;
    const isBehind = this.controls.isBehind.peek();
    this.timeline.skip();
    // The player was looking at an earlier turn, so the tap only skips the animation.
    if (isBehind || shown.turn?.model !== table.turn?.model) return false;
    const expectsSecond = this.controls.tap(spot, byTouch);
    // The spot has to stay under the finger for the second tap.
    if (this.controls.armed.peek()) this.camera.halt();
    return expectsSecond;
  }

  #onClipStart(clip: Clip, skipped: boolean): void {
    const { events, after } = clip;
    const dice = events.map((event) => horror.describe(event, after)).findLast((line) => line?.dice);
    const roll = dice && { ...dice, sides: sidesOf(clip) };
    if (roll) this.roll.value = roll;
    const seat = this.controls.session.mySeat.peek();
    this.announcements.add(events.flatMap((event) => announcementOf(event, after) ?? []));
    const cards = events.flatMap((event) => turnedCardOf(event, after, seat) ?? []);
    this.cards.add(cards);
    // On a phone, older dice would lie over the card.
    if (cards.some(({ isQuiet }) => !isQuiet)) this.roll.value = roll;
    if (!skipped) this.#soundtrack.play([clip]);
  }
}
