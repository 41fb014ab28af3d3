import type { Model } from "../../../../../shared/games/horror/state/table.ts";
import type { Point } from "../../../../board/geometry.ts";

/** Where and how a model is drawn, which during a clip is not where the rules have it. */
export interface Pose extends Point {
  readonly model: Model;
  readonly rotation: number;
  readonly scale: number;
  readonly alpha: number;
  /** In mid-step: 1 with the right foot forward, and -1 with the left. */
  readonly stride?: number;
}
