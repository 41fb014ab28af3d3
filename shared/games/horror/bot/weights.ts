/** The weights of the utility function. Its unit is one wound to a healthy survivor. */
export interface Weights {
  /** The value of one AP of progress towards the goal. */
  readonly apValue: number;
  /** Multiplies the expected wounds from the Horde's next turn. */
  readonly riskAversion: number;
  /** Multiplies the value of wounding a monster, apart from the danger that this removes. */
  readonly aggression: number;
  /** How far it counts on each teammate who has yet to act to finish what it has wounded. */
  readonly teamwork: number;
  /** How many AP it goes out of its way for a search. */
  readonly searchDetour: number;
  /** It opens a new room only with this many AP to spare, and with its teammates this near. */
  readonly spareAp: number;
  readonly groupRadius: number;
  /** Whether it tries to get out at all. */
  readonly triesToEscape: boolean;
}

export const CAREFUL: Weights = {
  apValue: 0.17,
  riskAversion: 0.7,
  aggression: 0.8,
  teamwork: 0.3,
  searchDetour: 8,
  spareAp: 2,
  groupRadius: 10,
  triesToEscape: true,
};

export const WAITING: Weights = { ...CAREFUL, triesToEscape: false };

export const RUSHING: Weights = {
  apValue: 0.15,
  riskAversion: 0.5,
  aggression: 0,
  teamwork: 0,
  searchDetour: 0,
  spareAp: 0,
  groupRadius: Number.POSITIVE_INFINITY,
  triesToEscape: true,
};
