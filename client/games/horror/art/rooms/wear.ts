import type { Building } from "../../../../../shared/games/horror/content/looks.ts";
import { sheet } from "./props/parts.ts";
import type { Pen } from "./props/pen.ts";

export interface Finish {
  /** The tops of its walls, by day and in the dark, and the joints between their blocks. */
  readonly wall: string;
  readonly darkWall: string;
  readonly joints: number;
  readonly skirting: string;
  /** Laid over every room, so that a place's rooms share a hue. */
  readonly wash: string;
  readonly grime: string;
  /** Paints one piece of litter. */
  litter(pen: Pen): void;
}

/** How each kind of building is made, and how it has worn. */
const FINISHES: Record<Building, Finish> = {
  office: {
    wall: "#8a93a3",
    darkWall: "#414a5a",
    joints: 0,
    skirting: "#2a2420",
    wash: "#101a3012",
    grime: "#05060a",
    litter(pen) {
      sheet(pen, 0, 0, 0);
      sheet(pen, 9, 7, 40);
    },
  },
  clinic: {
    wall: "#a3b8b0",
    darkWall: "#465a58",
    joints: 2,
    skirting: "#3f6a66",
    wash: "#3f8f8418",
    grime: "#10140a",
    litter(pen) {
      pen.rect("#bfe0f0", 0, 0, 26, 16, 3);
      pen.line("#dfe5df", 1.5, "M-13-6c-14-2-14 14 0 12M13-6c14-2 14 14 0 12");
    },
  },
  underground: {
    wall: "#94735a",
    darkWall: "#514034",
    joints: 4,
    skirting: "#241c14",
    wash: "#5a421418",
    grime: "#0c1a08",
    litter(pen) {
      pen.fill("#5d8f86", "M-26 0q2-16 20-13t28 3q10 12-6 17t-22 5Q-28 12-26 0");
      pen.line("#cfeee6", 2, "M-14-3q8-5 18-2");
    },
  },
};

export function finishOf({ building = "office" }: { readonly building?: Building }): Finish {
  return FINISHES[building];
}
