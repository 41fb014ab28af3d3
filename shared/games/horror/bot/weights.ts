/** What a bot cares about. Worth is counted in wounds to a healthy survivor. */
export interface Weights {
  /** The worth of an AP spent on getting somewhere. */
  readonly apValue: number;
  /** How much it minds the wounds that the Horde's next turn may bring. */
  readonly riskAversion: number;
  /** How much it wants monsters dead before they come to that. */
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
