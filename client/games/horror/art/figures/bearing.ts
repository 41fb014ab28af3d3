import type { Weapon } from "./weapons.ts";

/** What a figure holds and does, which its look does not say. */
export interface Bearing {
  readonly right?: Weapon | "burden";
  /** Shown only if what is in the right hand leaves the left free. */
  readonly left?: Weapon;
  readonly hasBackpack?: boolean;
  /** In mid-step: 1 with the right foot forward, and -1 with the left. */
  readonly stride?: number;
  readonly fallen?: "down" | "dead";
}
