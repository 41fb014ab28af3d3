/** The weights of the evaluation function, in Hits. */
export const WEIGHTS = {
  /** A member, for being alive at all. */
  life: 1.3,
  /** Each Hit that a unit can deal or restore in one action. */
  power: 0.7,
  /** The same again, at its longest range. */
  farPower: 0.4,
  /** Each location over which it can strike, and a Move after striking. */
  reach: 0.9,
  /** Each teammate that it can order. */
  orders: 0.4,
  relic: 0.6,
  /** An NPC, as a share of a member. */
  npc: 0.6,
  /** Each Hit off a Monster that holds a Relic. */
  monster: 0.4,

  /** Discounts on an expected Attack: one that has been ordered, one possible today, and one tomorrow. */
  ordered: 0.95,
  today: 0.75,
  tomorrow: 0.2,

  /** Penalties for each location between a unit and a foe, a teammate, a loose Relic or safety from the quake. */
  fromFoe: 0.2,
  fromTeammate: 0.14,
  fromRelic: 0.1,
  fromSafety: 1.3,

  victory: 100,
};
