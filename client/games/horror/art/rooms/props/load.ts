import { signal } from "@preact/signals";
import type { TileCard } from "../../../../../../shared/games/horror/content/cards.ts";
import type { Content } from "../../../../../../shared/games/horror/content/content.ts";
import {
  type Decal,
  PROP_SETS,
  type Prop,
  type PropSet,
} from "../../../../../../shared/games/horror/content/props.ts";
import { common } from "./common/set.ts";
import type { Painter, Painters, PropPainter } from "./painter.ts";

type LazySet = Exclude<PropSet, "common">;

const LOADERS: { readonly [Set in LazySet]: () => Promise<Painters<Set>> } = {
  station: async () => (await import("./station/station-props.ts")).station,
  hospital: async () => (await import("./hospital/hospital-props.ts")).hospital,
  tunnels: async () => (await import("./tunnels/tunnel-props.ts")).tunnels,
};

const LAZY_SETS = Object.keys(LOADERS) as LazySet[];

/** The art that has arrived. A set with no outcome has not been asked for, or is on its way. */
export interface PropLibrary {
  readonly props: Partial<Record<Prop, PropPainter>>;
  readonly decals: Partial<Record<Decal, Painter>>;
  readonly outcomes: Partial<Record<LazySet, "loaded" | "failed">>;
}

export const propLibrary = signal<PropLibrary>({ ...common, outcomes: {} });

/** The sets to fetch for these looks. */
export function setsNamedBy(cards: readonly Pick<TileCard, "look">[]): LazySet[] {
  const props = new Set<string>(cards.flatMap(({ look }) => Object.values(look.props ?? {}).flat()));
  const decals = new Set<string>(cards.flatMap(({ look }) => look.decals ?? []).map(({ decal }) => decal));
  return LAZY_SETS.filter(
    (set) =>
      PROP_SETS[set].props.some((prop) => props.has(prop)) ||
      PROP_SETS[set].decals.some((decal) => decals.has(decal)),
  );
}

/** Fetches the art that these tiles name. It never rejects: a room whose art failed has ordinary furniture. */
export async function loadProps({ tiles }: Pick<Content, "tiles">): Promise<void> {
  await Promise.all(setsNamedBy(Object.values(tiles)).map(loadSet));
}

export async function loadAllProps(): Promise<void> {
  await Promise.all(LAZY_SETS.map(loadSet));
}

async function loadSet(set: LazySet): Promise<void> {
  const art = await LOADERS[set]().catch(() => undefined);
  const outcome = art ? "loaded" : "failed";
  const { props, decals, outcomes } = propLibrary.peek();
  if (outcomes[set] === outcome) return;
  propLibrary.value = {
    props: { ...props, ...art?.props },
    decals: { ...decals, ...art?.decals },
    outcomes: { ...outcomes, [set]: outcome },
  };
}
