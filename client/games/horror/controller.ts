import { computed, effect, signal } from "@preact/signals";
import type { LogLine } from "../../../shared/engine/game.ts";
import { horror } from "../../../shared/games/horror/game.ts";
import { isHordeToMove } from "../../../shared/games/horror/rules/horde/horde.ts";
import { type Square, sameSquare } from "../../../shared/games/horror/state/geometry.ts";
import { cellOf } from "../../../shared/games/horror/state/layout.ts";
import { modelAt, monstersOf } from "../../../shared/games/horror/state/models.ts";
import type { Table } from "../../../shared/games/horror/state/table.ts";
import type { Horror } from "../../../shared/games/horror/types.ts";
import type { BoardSession, TableChange } from "../../board/game-view.ts";
import { boundsOf, inflate, type Point, type Rect } from "../../board/geometry.ts";
import { PlayerNews } from "../../board/hud/player-news.tsx";
import { Timeline } from "../../board/timeline.ts";
import { Camera } from "../../board/viewport/camera.ts";
import type { PointerHandler } from "../../board/viewport/gestures.ts";
import { WindUp } from "../../board/wind-up.ts";
import { prefersReducedMotion } from "../../ui/preferences.ts";
import { playSound } from "../../ui/sound.ts";
import { Controls } from "./controls/controls.ts";
import { hordeFocus } from "./controls/horde.ts";
import { newsOf } from "./controls/news.ts";
import { cursorOf } from "./cursor.ts";
import { boardBounds, cellBounds, type Spot, spotAt, squareBounds } from "./layout.ts";
import { type Clip, clipsOf } from "./scene/clips.ts";
import { sceneOf } from "./scene/scene.ts";
import { soundsOf } from "./scene/sounds.ts";

/** How many squares around the acting model the camera keeps in view. */
const FOCUS_MARGIN = 2.5;
/** How many squares are kept free under a new room, for the dice tray that says what it holds. */
const TRAY_ROOM = 1.5;

/** Connects a session to the controls, the camera and the timeline. */
export class BoardController {
  readonly controls: Controls;
  readonly camera = new Camera({ min: 14, max: 180, comfortable: [44, 108] });
  readonly timeline = new Timeline<Clip>((clip, skipped) => this.#onClipStart(clip, skipped));
  readonly sprites: ReturnType<typeof sceneOf>;
  /** The latest dice that the board has shown. */
  readonly roll = signal<LogLine | undefined>(undefined);
  readonly news = new PlayerNews();
  readonly pointer: PointerHandler;

  readonly #windUp: WindUp<Horror["intent"]>;
  /** The monsters that the latest action found in a new room. */
  readonly #found = signal<readonly Square[]>([]);

  constructor(session: BoardSession<Horror>, code?: string) {
    const controls = new Controls(session, code);
    const spotUnder = (point: Point) => spotAt(session.table.peek(), point);
    this.controls = controls;
    this.#windUp = new WindUp(session.awaited, this.timeline.playing);
    this.sprites = sceneOf(controls, this.timeline.now, this.#windUp.now);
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
      this.#found.value = foundInRoom(change);
      this.controls.onTableChange(before, after);
      // Reduced motion skips every clip, so play their sounds here.
      if (prefersReducedMotion() && !isSkipped) play(events, after);
      const clips = clipsOf(before, events);
      if (clips.length > 0) {
        const lines = newsOf(change, session.mySeat.peek());
        this.timeline.add(clips, isSkipped);
        this.timeline.afterQueued(() => this.news.add(lines));
      } else {
        this.timeline.skip();
        this.news.clear();
        // After a jump, the last roll shown may be stale.
        this.roll.value = undefined;
      }
    });
    const clip = computed(() => this.timeline.now.value?.clip);
    const stopFollowing = effect(() => {
      const table = clip.value?.after ?? session.table.value;
      const urgent = this.controls.acting.value;
      const focus = clip.value
        ? focusOfClip(clip.value)
        : focusOfTable(table, hordeFocus(this.controls.hordeActor.value));
      const essential = essentialOf(table, this.#found.value);
      this.camera.follow({ board: boardBounds(table), focus, essential, urgent });
    });
    const stopCancelling = session.paused?.subscribe((paused) => paused && this.controls.cancel());
    const stopWindingUp = this.#windUp.start();
    return () => {
      stopWindingUp();
      stopListening();
      stopCancelling?.();
      stopFollowing();
      this.timeline.skip();
    };
  }

  #tap(spot: Spot, byTouch: boolean): boolean {
    const table = this.controls.session.table.peek();
    const shown = this.timeline.now.peek()?.clip.before ?? table;
    this.timeline.skip();
    // The player was looking at an earlier turn, so the tap only skips the animation.
    if (shown.turn?.model !== table.turn?.model) return false;
    const expectsSecond = this.controls.tap(spot, byTouch);
    // The spot has to stay under the finger for the second tap.
    if (this.controls.armed.peek()) this.camera.halt();
    return expectsSecond;
  }

  #onClipStart({ events, after }: Clip, skipped: boolean): void {
    const roll = events.map((event) => horror.describe(event, after)).findLast((line) => line?.dice);
    if (roll) this.roll.value = roll;
    if (!skipped) play(events, after);
  }
}

function play(events: TableChange<Horror>["events"], table: Table): void {
  for (const sound of soundsOf(events, table)) playSound(sound);
}

/** Once a new room is filled, the squares of its monsters. The Horde's player may place them over several actions. */
function foundInRoom({ before, events, after }: TableChange<Horror>): Square[] {
  const fills = before.arrivals?.cause === "room" || events.some(({ type }) => type === "encountered");
  const tile = after.tiles.at(-1);
  if (!fills || !tile || after.arrivals) return [];
  return monstersOf(after).filter((monster) => sameSquare(cellOf(monster), tile.cell));
}

/** What must be wholly in view: a new room's monsters, with the survivor who found them. */
function essentialOf({ models, turn }: Table, found: readonly Square[]): Rect | undefined {
  const finder = turn && models[turn.model];
  if (!finder || found.length === 0) return undefined;
  const area = inflate(boundsOf([finder, ...found].map(squareBounds)), 0.25);
  return { ...area, height: area.height + TRAY_ROOM };
}

/** `choice` is a square that the Horde's player has to see. */
function focusOfTable(table: Table, choice?: Square): Rect | undefined {
  const { drawn, arrivals, turn, models, tiles } = table;
  const tile = arrivals?.cause === "room" ? tiles.at(-1) : drawn;
  if (tile) return inflate(cellBounds(tile.cell), 0.5);
  if (choice || arrivals) return choice && inflate(squareBounds(choice), 1);
  const model = turn && models[turn.model];
  return model && inflate(squareBounds(model), FOCUS_MARGIN);
}

/** The camera goes to a fight, an entrance or the survivor to move, but does not chase every monster that walks. */
function focusOfClip({ before, events: [first], after }: Clip): Rect | undefined {
  if (first?.type === "spawned") return inflate(squareBounds(first.at), FOCUS_MARGIN);
  const target = first?.type === "fought" || first?.type === "shot" ? before.models[first.target] : undefined;
  if (target) return inflate(squareBounds(target), 1);
  return isHordeToMove(after) ? undefined : focusOfTable(after);
}
