import { OFFSETS, type Square } from "../../../../../shared/games/horror/state/geometry.ts";

/** The step that each arrow key takes. */
export const ARROW_KEYS: Partial<Record<string, Square>> = {
  ArrowUp: OFFSETS.N,
  ArrowRight: OFFSETS.E,
  ArrowDown: OFFSETS.S,
  ArrowLeft: OFFSETS.W,
};
