import { signal } from "@preact/signals";
import { isHordeToMove } from "../../../shared/games/horror/rules/horde/horde.ts";
import { exposedShape } from "../../../shared/games/horror/rules/world/shapes.ts";
import { distance, neighbour, type Square, sameSquare } from "../../../shared/games/horror/state/geometry.ts";
import { cellOf } from "../../../shared/games/horror/state/layout.ts";
import { monsterProfile, monstersOf } from "../../../shared/games/horror/state/models.ts";
import { seatOf } from "../../../shared/games/horror/state/party.ts";
import type { Model, Table } from "../../../shared/games/horror/state/table.ts";
import type { Horror } from "../../../shared/games/horror/types.ts";
import { isSameJson } from "../../../shared/util/collections.ts";
import type { TableChange } from "../../board/game-view.ts";
import { boundsOf, centreOf, inflate, type Point, type Rect } from "../../board/geometry.ts";
import type { Camera, CameraTarget } from "../../board/viewport/camera.ts";
import { type Controls, involves } from "./controls/controls.ts";
import { hordeFocus } from "./controls/horde.ts";
import { boardBounds, cellBounds, squareBounds } from "./layout.ts";
import { type Clip, entranceOf } from "./scene/clips.ts";
import { subjectsOf } from "./scene/subjects.ts";

/** How many squares around the acting model the camera keeps in view. */
const FOCUS_MARGIN = 2.5;
/** How near to the focus a model must be for the camera to lean towards it. */
const CONTEXT_REACH = 5;
/** How many squares a stalker's figure reaches beyond its own. */
const OVERHANG = 0.25;
/** How many squares the odds over a monster take up. */
const ODDS_ROOM = 0.4;
/** How many squares beyond the board a focus may take in. A notice or the dice can lie there. */
const RIM = 1;
/** How many squares are kept free under a new room, for the dice tray that says what it holds. */
const TRAY_ROOM = 1.5;

/** Decides what the camera shows. While its player acts in a phase (rule 46), no teammate's action moves it. */
export class Framing {
  readonly #controls: Controls;
  readonly #camera: Camera;
  /** The monsters that the latest action found in a new room. */
  readonly #found = signal<readonly Square[]>([]);
  /** The survivor that made the latest action, for a player who only watches the phase. */
  readonly #lastToAct = signal<string | undefined>(undefined);
  /** A monster whose entrance was not played. */
  #entrant: Square | undefined;
  #last: (Pick<CameraTarget, "focus" | "essential"> & Pick<Table, "round">) | undefined;

  constructor(controls: Controls, camera: Camera) {
    this.#controls = controls;
    this.#camera = camera;
  }

  onTableChange(change: TableChange<Horror>): void {
    const { events, before } = change;
    const own = this.#ownSurvivor();
    // The events of laying a tile do not name the survivor that drew it.
    const isOwn = own && (involves(events, own.id) || before.drawn?.model === own.id);
    if (!own || isOwn) this.#found.value = foundInRoom(change);
    const [first] = events.flatMap((event) =>
      "model" in event && event.model in before.phase ? event.model : [],
    );
    if (first) this.#lastToAct.value = first;
  }

  /** Has the next framing take in the monster that these clips would have shown coming in. */
  noteUnplayed(clips: readonly Clip[]): void {
    this.#entrant = clips.map(entranceOf).findLast((entrance) => entrance)?.model;
  }

  /** To be run in an effect. */
  follow(): void {
    if (!this.#showLanding()) this.#followPlay();
  }

  /** Frames what happened in the action that a replay has jumped to. Returns whether there was anything. */
  #showLanding(): boolean {
    const landing = this.#controls.session.landedOn?.value;
    const subjects = landing && !landing.after.drawn ? subjectsOf(landing) : [];
    if (!landing || subjects.length === 0) return false;
    const focus = boundsOf(subjects.map(focusOn));
    const essential = inflate(boundsOf(subjects.map(squareBounds)), 1);
    this.#camera.follow({ focus, essential, board: boardBounds(landing.after), rim: RIM });
    return true;
  }

  #followPlay(): void {
    const own = this.#ownSurvivor();
    const playing = this.#controls.clip.value;
    const isShown = !own || (playing && (involves(playing.events, own.id) || entranceOf(playing)));
    const clip = isShown ? playing : undefined;
    const table = clip?.after ?? this.#controls.session.table.value;
    const urgent = this.#controls.acting.value || (clip && entranceOf(clip)) !== undefined;
    const id = table.turn?.model ?? own?.id ?? this.#lastToAct.value ?? "";
    const model = table.models[id] ?? (table.turn ? undefined : this.#controls.mover.value);
    const atRest = own
      ? focusOfOwn(table, model ?? own)
      : focusOfTable(table, model, clip ? undefined : hordeFocus(this.#controls.hordeActor.value));
    const inMotion = clip && (focusOfClip(clip) ?? (isHordeToMove(table) ? undefined : atRest));
    const focus = clip && !this.#isOwnStrike(clip) ? inMotion : atRest;
    const essential = essentialOf(model, this.#found.value);
    const framed = { focus, essential, round: table.round };
    const context = focus && contextOf(table, centreOf(focus));
    const isOnModel = model && focus && isSameJson(focus, focusOn(model));
    const sights = isOnModel ? sightsOf(table, model) : undefined;
    const target = { focus, essential, context, sights, board: boardBounds(table), rim: RIM, urgent };
    if (own && isSameJson(framed, this.#last)) this.#camera.retarget(target);
    else this.#camera.follow(target);
    this.#last = own && framed;
    if (this.#entrant) this.#camera.reveal(this.#entrant);
    this.#entrant = undefined;
  }

  /** The player has just picked its target and may pick it again, so that has to stay under the pointer. */
  #isOwnStrike({ events: [first] }: Clip): boolean {
    const isStrike = first?.type === "shot" || first?.type === "fought";
    return isStrike && !this.#controls.isBehind.value && first.model === this.#controls.actor.value?.model.id;
  }

  /** The survivor that this player is acting with in a phase that the board is showing. */
  #ownSurvivor(): Model | undefined {
    const { mover, isBehind, session } = this.#controls;
    const [table, model] = [session.table.value, mover.value];
    const isOwn =
      model && table.phase[model.id]?.isDone === false && seatOf(table, model.id) === session.mySeat.value;
    return isOwn && !isBehind.value ? model : undefined;
  }
}

/** Once a new room is filled, the squares of its monsters. The Horde's player may place them over several actions. */
function foundInRoom({ before, events, after }: TableChange<Horror>): Square[] {
  const fills = before.arrivals?.cause === "room" || events.some(({ type }) => type === "encountered");
  const tile = after.tiles.at(-1);
  if (!fills || !tile || after.arrivals) return [];
  return monstersOf(after).filter((monster) => sameSquare(cellOf(monster), tile.cell));
}

/** What must be wholly in view: a new room's monsters, with the survivor who found them. */
function essentialOf(finder: Model | undefined, found: readonly Square[]): Rect | undefined {
  if (!finder || found.length === 0) return undefined;
  const area = inflate(boundsOf([finder, ...found].map(squareBounds)), 0.25);
  return { ...area, height: area.height + TRAY_ROOM };
}

/** The focus with the models near it, which are its targets, threats and teammates. */
function contextOf(table: Table, middle: Point): Rect {
  const near = Object.values(table.models).filter((model) => distance(model, middle) <= CONTEXT_REACH);
  return boundsOf([middle, ...near].map(squareBounds));
}

/** The squares round the model and ahead of it, then the stalkers near it, the nearest monsters, and their odds. */
function sightsOf(table: Table, model: Model): Rect[] {
  const ahead = neighbour(neighbour(model, model.facing), model.facing);
  const near = monstersOf(table)
    .filter((monster) => distance(monster, model) <= CONTEXT_REACH)
    .toSorted((a, b) => distance(a, model) - distance(b, model));
  const stalkers = near.filter(({ kind }) => monsterProfile(table, kind).stalks);
  return [
    boundsOf([inflate(squareBounds(model), 1), squareBounds(ahead)]),
    ...stalkers.map((stalker) => inflate(squareBounds(stalker), OVERHANG)),
    ...near.map(squareBounds),
    ...near.map(({ x, y }) => squareBounds({ x, y: y - ODDS_ROOM })),
  ];
}

function focusOn(square: Square): Rect {
  return inflate(squareBounds(square), FOCUS_MARGIN);
}

function focusOfOwn({ drawn }: Table, model: Model): Rect {
  return drawn?.model === model.id ? inflate(cellBounds(drawn.cell), 0.5) : focusOn(model);
}

/** `choice` is a square that the Horde's player has to see. */
function focusOfTable(table: Table, mover: Model | undefined, choice: Square | undefined): Rect | undefined {
  const { drawn, arrivals, tiles } = table;
  const tile = arrivals?.cause === "room" ? tiles.at(-1) : drawn;
  if (tile) return inflate(cellBounds(tile.cell), 0.5);
  if (choice || arrivals) return choice && inflate(squareBounds(choice), 1);
  const model = exposedShape(table) ?? mover;
  return model && focusOn(model);
}

/** The camera goes to a fight or an entrance, but does not chase every monster that walks. */
function focusOfClip({ before, events: [first] }: Clip): Rect | undefined {
  if (first?.type === "spawned" || first?.type === "survivorJoined") return focusOn(first.at);
  if (first?.type === "shapeRevealed") return inflate(squareBounds(first.at), 1);
  if (first?.type === "stalkerHeard" || first?.type === "stalkerCame") return focusOn(first.lurker);
  const target = first?.type === "fought" || first?.type === "shot" ? before.models[first.target] : undefined;
  return target && inflate(squareBounds(target), 1);
}
