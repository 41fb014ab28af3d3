export const ABILITIES = [
  "leader",
  "medic",
  "attacker",
  "fighter",
  "sniper",
  "devourer",
  "psyker",
  "charger",
  "raider",
  "healer",
  "blitzer",
] as const;
export type Ability = (typeof ABILITIES)[number];

/** An ability as it is used: simple, or doubled with a "!". */
export type Form = Ability | `${Ability}!`;

export const FORMS: readonly Form[] = ABILITIES.flatMap((ability) => [ability, `${ability}!` as const]);

export const ROLES = ["leader", "heavy", "ganger", "wyrd", "spyrer"] as const;
export type Role = (typeof ROLES)[number];

export function abilityOf(form: Form): Ability {
  return form.replace("!", "") as Ability;
}

export function isDoubled(form: Form): boolean {
  return form.endsWith("!");
}
