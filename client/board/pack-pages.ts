import type { ComponentType } from "preact";
import type { Pack, PackMission } from "../../shared/engine/packs.ts";

/** A game's parts of the gallery and of a pack's page. It is loaded when one of those is opened. */
export interface PackPages<P extends Pack = Pack, Cover extends object = object> {
  missionsOf(pack: P): PackMission<Cover>[];
  /** It fills its parent. */
  readonly CoverPicture: ComponentType<{ readonly cover: Cover }>;
  /** All that the pack holds besides its missions, at a glance. */
  readonly Cards: ComponentType<{ readonly pack: P }>;
}
