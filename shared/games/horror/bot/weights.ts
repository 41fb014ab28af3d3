import type { Rules } from "../content/rules.ts";

/** The weights of the utility function. Its unit is one wound to a healthy survivor. */
export interface Weights {
  /** The value of one AP of progress towards the goal. */
  readonly apValue: number;
  /** Whether AP left after a fight have that value even with nowhere to go, which makes any fight beat standing by. */
  readonly countsIdleAp: boolean;
  /** Multiply the expected wounds from the Horde's next turn, and from its own attacks. */
  readonly riskAversion: number;
  readonly caution: number;
  /** Multiplies the value of wounding a monster, apart from the danger that this removes. */
  readonly aggression: number;
  /** Multiplies that again for a monster that is not on the way to the goal. */
  readonly pursuit: number;
  /** Multiplies it again for a stalker, which rises again. */
  readonly stalkerAggression: number;
  /** How far it counts on each teammate who has yet to act to finish what it has wounded. */
  readonly teamwork: number;
  /** Whether it goes round a monster to attack it from behind. */
  readonly flanks: boolean;
  /** Whether it weighs each shot against its price, takes every one that offers, or takes none. */
  readonly shoots: "whenWorthIt" | "always" | "never";
  /** The price of 1 Dread, and of a shot from a survivor's last full gun. */
  readonly dreadPrice: number;
  readonly ammunitionPrice: number;
  /** How many AP it goes out of its way for a search, and for each point of a blade's modifier. */
  readonly searchDetour: number;
  readonly bladeDetour: number;
  /** It opens a new room only with this many AP to spare, and with its teammates this near. */
  readonly spareAp: number;
  readonly groupRadius: number;
  /** How far it eases off with time to spare: the least haste, where 1 is its usual pace. */
  readonly leastHaste: number;
  /** Whether it works on the objectives at all. */
  readonly playsMission: boolean;
}

/** Where noise costs nothing. */
const CAREFUL: Weights = {
  apValue: 0.17,
  countsIdleAp: true,
  riskAversion: 0.7,
  caution: 0.7,
  aggression: 0.8,
  pursuit: 1,
  stalkerAggression: 0.4,
  teamwork: 0.3,
  flanks: false,
  shoots: "whenWorthIt",
  dreadPrice: 0,
  ammunitionPrice: 0,
  searchDetour: 8,
  bladeDetour: 3,
  spareAp: 2,
  groupRadius: 10,
  leastHaste: 1,
  playsMission: true,
};

const CAREFUL_UNDER_DREAD: Weights = {
  ...CAREFUL,
  apValue: 0.34,
  countsIdleAp: false,
  riskAversion: 0.6,
  caution: 0.9,
  aggression: 2,
  pursuit: 0.6,
  teamwork: 0.45,
  flanks: true,
  dreadPrice: 0.08,
  ammunitionPrice: 0.12,
  searchDetour: 7,
  bladeDetour: 9,
  groupRadius: 14,
  leastHaste: 0.65,
};

/** How a bot differs from the careful one. */
export type Style = Partial<Weights>;

export const STYLES = {
  normal: {},
  waiter: { playsMission: false },
  rusher: {
    apValue: 0.15,
    riskAversion: 0.5,
    caution: 0.5,
    aggression: 0,
    teamwork: 0,
    searchDetour: 0,
    spareAp: 0,
    leastHaste: 1,
    groupRadius: Number.POSITIVE_INFINITY,
  },
  shooter: { shoots: "always" },
  quiet: { shoots: "never" },
} satisfies Record<string, Style>;

export function weightsFor({ dread }: Rules, style: Style): Weights {
  return { ...(dread ? CAREFUL_UNDER_DREAD : CAREFUL), ...style };
}
