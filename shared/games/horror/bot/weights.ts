/** What a bot cares about. Worth is counted in wounds to a healthy survivor. */
export interface Temper {
  /** The worth of an AP spent on getting somewhere. */
  readonly haste: number;
  /** How much it minds the wounds that the Horde's next turn may bring. */
  readonly caution: number;
  /** How much it wants monsters dead before they come to that. */
  readonly zeal: number;
  /** How far it counts on each teammate who has yet to act to finish what it has wounded. */
  readonly trust: number;
  /** How many AP it goes out of its way for a search. */
  readonly greed: number;
  /** It opens a new room only with this many AP to spare, and with its teammates this near. */
  readonly reserve: number;
  readonly huddle: number;
  /** Whether it tries to get out at all. */
  readonly leaves: boolean;
}

export const CAREFUL: Temper = {
  haste: 0.17,
  caution: 0.7,
  zeal: 0.8,
  trust: 0.3,
  greed: 8,
  reserve: 2,
  huddle: 10,
  leaves: true,
};

export const WAITING: Temper = { ...CAREFUL, leaves: false };

export const RUSHING: Temper = {
  haste: 0.15,
  caution: 0.5,
  zeal: 0,
  trust: 0,
  greed: 0,
  reserve: 0,
  huddle: Number.POSITIVE_INFINITY,
  leaves: true,
};
