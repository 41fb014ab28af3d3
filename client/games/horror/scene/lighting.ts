import type { Cell } from "../../../../shared/games/horror/content/mission.ts";
import { type Square, squareKey } from "../../../../shared/games/horror/state/geometry.ts";
import { gridOf } from "../../../../shared/games/horror/state/grid.ts";
import { cellOf } from "../../../../shared/games/horror/state/layout.ts";
import type { Model, Table } from "../../../../shared/games/horror/state/table.ts";
import { cached, memo } from "../../../../shared/util/cache.ts";
import type { IdleKeyframe, Sprite } from "../../../board/canvas/sprite.ts";
import { centreOf, easeOut, lerp } from "../../../board/geometry.ts";
import { type Frame, mayFlash } from "../../../board/timeline.ts";
import { barriersOf } from "../art/light/barriers.ts";
import type { Litness } from "../art/light/coverage.ts";
import { lightMapArt, type RoomLight } from "../art/light/light-map.ts";
import { emitterOf, lightKey, type Rgb, tintIn } from "../art/light/lights.ts";
import { cellBounds } from "../layout.ts";
import { type Clip, FIRING, sidesOf } from "./clips.ts";
import { ceilingLight, type Source, sightOf, sourcesOf } from "./light-sources.ts";
import { movingPoses, stagesOf } from "./poses.ts";

/** The light on the board at one instant. */
export interface Lighting {
  /** Goes over the floors. */
  readonly shade: readonly Sprite[];
  /** Goes over the walls, which catch it. */
  readonly glow: readonly Sprite[];
  isLit(square: Square): boolean;
  /** For a figure that stands there. */
  tintAt(square: Square): number;
}

export interface LightingOptions {
  readonly brightness: keyof typeof AMBIENT;
  /** Where there is no darkness, the model whose sight is shown, as it would face. */
  readonly viewer?: Model | undefined;
}

/** The light that is everywhere, by the brightness setting, with the rule of darkness and without. */
const AMBIENT = {
  dark: { night: [0.115, 0.145, 0.215], dusk: [0.4, 0.46, 0.56] },
  dim: { night: [0.26, 0.31, 0.41], dusk: [0.54, 0.6, 0.68] },
  bright: { night: [0.4, 0.46, 0.58], dusk: [0.7, 0.75, 0.82] },
} as const;

/** How much of a light map is added as haze, so that light shows on the blackest floor. */
const HAZE = 0.24;
const UNTINTED = 0xffffff;
const FLICKER: IdleKeyframe[] = [0.9, -0.8, 0.4, -1, 1, -0.5, 0.6].map((alpha) => ({ alpha }));
/** How much of a shot's clip its flash lasts. */
const FLASH_SPAN = 0.4;

/** Lights and what they light, which during a clip lie between those of two tables. */
interface Moment {
  readonly sources: readonly Source[];
  readonly litness: Litness;
  /** The beams that are sweeping, and the slack of the rooms that they fall in. */
  readonly sweep?: { readonly sources: ReadonlySet<Source>; readonly slack: number };
}

const keysOf = memo((squares: readonly Square[]) => new Set(squares.map(squareKey)));
const cellsOf = memo(
  (squares: readonly Square[]) => new Set(squares.map((square) => squareKey(cellOf(square)))),
);

function restingMoment(table: Table, sources: readonly Source[]): Moment {
  const grid = gridOf(table);
  const lit = new Uint8Array(grid.size);
  for (const source of sources) {
    if (emitterOf(source).isFree) continue;
    for (const square of source.squares) lit[grid.indexOf(square)] = 1;
  }
  return { sources, litness: (square) => lit[grid.indexOf(square)] ?? 0 };
}

function sourcesAt(table: Table, viewer: Model | undefined): readonly Source[] {
  if (table.content.rules.darkness) return sourcesOf(table);
  const sight = viewer ? [sightOf(table, viewer)] : [];
  return [...sight, ...table.tiles.map((tile) => ceilingLight("gloom", tile))];
}

function roomLight(table: Table, cell: Cell, { sources, litness, sweep }: Moment, ambient: Rgb): RoomLight {
  const lights = sources.filter(({ squares }) => cellsOf(squares).has(squareKey(cell)));
  const slack = sweep && lights.some((light) => sweep.sources.has(light)) ? sweep.slack : 0;
  return { cell, barriers: barriersOf(table), ambient, lights, litness, slack };
}

function mapSprite(name: string, room: RoomLight): Sprite {
  return { art: lightMapArt(name, room), ...centreOf(cellBounds(room.cell)) };
}

/** One light by itself, added to whatever else falls on exactly its squares. */
export function beamSprites(name: string, table: Table, source: Source, alpha: number): Sprite[] {
  const moment = restingMoment(table, [source]);
  return table.tiles.flatMap(({ cell }) => {
    const room = roomLight(table, cell, moment, [0, 0, 0]);
    if (room.lights.length === 0) return [];
    return { ...mapSprite(name, room), alpha, additive: true };
  });
}

function lightingOf(table: Table, moment: Moment, { brightness }: LightingOptions): Lighting {
  const { darkness } = table.content.rules;
  const ambient = AMBIENT[brightness][darkness ? "night" : "dusk"];
  const maps = table.tiles.map(({ cell }) => mapSprite("light", roomLight(table, cell, moment, ambient)));
  const flares = moment.sources.filter(({ kind }) => kind === "flare");
  const tints = new Map<string, number>();
  const tintOn = (square: Square, key: string) =>
    darkness
      ? tintIn(
          moment.sources.filter(({ squares }) => keysOf(squares).has(key)),
          square,
        )
      : UNTINTED;
  return {
    shade: maps.map((map) => ({ ...map, illuminates: true })),
    glow: [
      ...(darkness ? maps.map((map) => ({ ...map, alpha: HAZE, additive: true })) : []),
      ...flares
        .flatMap((flare) => beamSprites(flare.id, table, { ...flare, strength: 1 }, HAZE * flare.strength))
        .map((sprite) => ({ ...sprite, idle: FLICKER })),
    ],
    isLit: (square) => !darkness || moment.litness(square) >= 0.5,
    tintAt: (square) => cached(tints, squareKey(square), (key) => tintOn(square, key)),
  };
}

export function restingLighting(table: Table, options: LightingOptions): Lighting {
  return lightingOf(table, restingMoment(table, sourcesAt(table, options.viewer)), options);
}

/** How the light changes over one step of a clip. None of it depends on the frame. */
interface Transition {
  readonly from: Moment;
  readonly to: Moment;
  readonly isStill: boolean;
  /** For each light whose squares change, by its id: those of both ends, and whether it moves. */
  readonly changing: ReadonlyMap<string, { readonly squares: readonly Square[]; readonly moves: boolean }>;
}

const transitionsOf = memo((_: LightingOptions) => memo((_: Clip) => new Map<number, Transition>()));

function transitionOf(clip: Clip, step: number, { viewer }: LightingOptions): Transition {
  const stages = stagesOf(clip);
  const sourcesIn = (table: Table) => sourcesAt(table, table.models[viewer?.id ?? ""]);
  const [first = clip.after, second = clip.after] = stages.slice(step);
  const [last, next] = [sourcesIn(first), sourcesIn(second)];
  const changing = next.flatMap((source) => {
    const earlier = last.find(({ id }) => id === source.id);
    if (!earlier || earlier.squares === source.squares) return [];
    const squares = [...earlier.squares, ...source.squares];
    return [[source.id, { squares, moves: lightKey(earlier) !== lightKey(source) }] as const];
  });
  return {
    from: restingMoment(clip.after, last),
    to: restingMoment(clip.after, next),
    isStill:
      stages.length === 2 &&
      barriersOf(first).key === barriersOf(second).key &&
      posesKey(last) === posesKey(next),
    changing: new Map(changing),
  };
}

/** Beams sweep with their models, and other lights fade in and out. Undefined while no light differs from the clip's end. */
export function movingLighting(frame: Frame<Clip>, options: LightingOptions): Lighting | undefined {
  const { clip, progress } = frame;
  const steps = stagesOf(clip).length - 1;
  const travelled = steps > 1 ? progress * steps : easeOut(progress);
  const transition = cached(transitionsOf(options)(clip), Math.floor(travelled), (step) =>
    transitionOf(clip, step, options),
  );
  const flash = flashOf(frame);
  if (transition.isStill && !flash) return undefined;

  const moment = transition.isStill ? transition.to : momentIn(transition, travelled % 1, frame);
  return lightingOf(clip.after, flash ? { ...moment, sources: [...moment.sources, flash] } : moment, options);
}

function posesKey(sources: readonly Source[]): string {
  return sources.map(lightKey).join();
}

function momentIn({ from, to, changing }: Transition, t: number, frame: Frame<Clip>): Moment {
  const isIn = ({ sources }: Moment, { id }: Source) => sources.some((source) => source.id === id);
  const present = to.sources.map((source) => {
    if (!isIn(from, source)) return { ...source, strength: source.strength * t };
    const change = changing.get(source.id);
    if (!change) return source;
    const { x, y, rotation = 0 } = movingPoses(frame).find(({ model }) => model.id === source.id) ?? source;
    return { ...source, x, y, rotation, squares: change.squares };
  });
  const going = from.sources.filter((source) => !isIn(to, source));
  return {
    sources: [...present, ...going.map((source) => ({ ...source, strength: source.strength * (1 - t) }))],
    litness: (square) => lerp(from.litness(square), to.litness(square), t),
    sweep: {
      sources: new Set(present.filter(({ id }) => changing.get(id)?.moves)),
      slack: Math.sin(Math.PI * frame.progress),
    },
  };
}

/** A gun that goes off lights its own room and its target's. */
function flashOf(frame: Frame<Clip>): Source | undefined {
  const [shot] = frame.clip.events;
  const age = (frame.progress - FIRING) / FLASH_SPAN;
  if (shot?.type !== "shot" || shot.outcome === "jam" || age < 0 || age >= 1 || !mayFlash(frame))
    return undefined;
  const squares = sidesOf(frame.clip);
  const [shooter] = squares;
  return (
    shooter && { id: "shot", kind: "shot", x: shooter.x, y: shooter.y, strength: (1 - age) ** 2, squares }
  );
}
