import type { ModelLook } from "../../../../../shared/games/horror/content/looks.ts";
import type { Face } from "./heads.ts";
import type { Vertex } from "./outlines.ts";

export interface Stance {
  /** Of the shoulders, in degrees. A negative twist brings the right one forward. */
  readonly twist: number;
  /** How many times longer the back looks than when upright. */
  readonly stoop?: number;
  readonly head?: Vertex;
  readonly tilt?: number;
  /** A living face and closed hands, unless this says otherwise. */
  readonly face?: Extract<Face, "slack" | "screaming">;
  readonly usesBothHands?: boolean;
  readonly hasSpeedLines?: boolean;
  /** An elbow and a hand: "x,y x,y". */
  readonly right: string;
  readonly left: string;
  /** The right and the left. */
  readonly feet: string;
}

export type UprightPose = Exclude<NonNullable<ModelLook["pose"]>, "sleeping">;

export const STANCES: Record<UprightPose, Stance> = {
  standing: { twist: 0, right: "30,-2 25,-18", left: "-30,-2 -27,-18", feet: "9,-9 -9,-9" },
  ready: { twist: 0, right: "30,-13 20,-28", left: "-34,-6 -29,-23", feet: "13,12 -12,-4" },
  braced: {
    twist: 0,
    usesBothHands: true,
    right: "23,-22 2,-37",
    left: "-23,-22 -3,-36",
    feet: "16,17 -16,15",
  },
  advancing: { twist: -16, right: "22,-21 13,-35", left: "-30,6 -33,-5", feet: "10,20 -9,-4" },
  sidelong: { twist: -48, right: "15,-26 8,-37", left: "-28,14 -27,0", feet: "2,-4 -5,26" },
  wary: { twist: 18, right: "33,-4 23,-22", left: "-26,-18 -20,-29", feet: "16,18 -8,-4" },
  running: {
    twist: -22,
    stoop: 1.2,
    head: [0, -6],
    right: "27,-22 17,-35",
    left: "-33,12 -31,26",
    feet: "16,34 -11,-4",
  },
  guarding: {
    twist: 8,
    stoop: 1.15,
    head: [0, -4],
    right: "37,-10 20,-26",
    left: "-36,-16 -17,-31",
    feet: "16,23 -12,-4",
  },
  cowering: {
    twist: 0,
    stoop: 1.2,
    head: [0, -5],
    right: "26,-22 7,-28",
    left: "-26,-22 -7,-28",
    feet: "6,16 -6,18",
  },
  shambling: {
    twist: -6,
    head: [2, -3],
    tilt: 16,
    face: "slack",
    right: "21,-24 15,-46",
    left: "-22,-21 -16,-42",
    feet: "12,27 -9,-12",
  },
  dragging: {
    twist: -20,
    head: [0, -5],
    tilt: -12,
    face: "slack",
    right: "23,-25 17,-43",
    left: "-31,4 -34,-11",
    feet: "9,-14 -10,29",
  },
  reaching: {
    twist: 0,
    head: [0, -5],
    face: "slack",
    right: "42,-12 35,-36",
    left: "-42,-12 -35,-36",
    feet: "13,-13 -13,24",
  },
  lunging: {
    twist: -24,
    stoop: 1.2,
    head: [0, -15],
    face: "slack",
    hasSpeedLines: true,
    right: "30,-24 19,-45",
    left: "-36,8 -33,24",
    feet: "11,42 -15,-36",
  },
  screaming: {
    twist: 0,
    head: [0, -1],
    face: "screaming",
    right: "34,8 44,-9",
    left: "-34,8 -44,-9",
    feet: "11,22 -11,22",
  },
};
