import { z } from "zod";
import { forbid, type Refusal, refuse } from "../../../engine/refusal.ts";
import { nameValidator } from "../../../protocol/requests.ts";
import { ABILITIES, CARDS, ROLES, type Role } from "./cards.ts";
import { MIN_TEAMS, type Options } from "./options.ts";

export const EMBLEMS = [
  "skull",
  "wolf",
  "cog",
  "flame",
  "eye",
  "spider",
  "bolt",
  "crown",
  "rat",
  "serpent",
  "fist",
  "moth",
] as const;
export type Emblem = (typeof EMBLEMS)[number];

export const MAX_GANG_NAME_LENGTH = 40;

const memberValidator = z.object({
  name: nameValidator(MAX_GANG_NAME_LENGTH),
  role: z.enum(ROLES),
  /** Besides the role's own ability. A pick that it has already makes a double. */
  picks: z.array(z.enum(ABILITIES)).max(ABILITIES.length).readonly(),
});

export const gangValidator = z.object({
  name: nameValidator(MAX_GANG_NAME_LENGTH),
  emblem: z.enum(EMBLEMS),
  members: z.array(memberValidator).max(ROLES.length).readonly(),
  /** A gang's own choice, where the table allows it. Spyrers Infiltrate whatever this says. */
  infiltrates: z.boolean().default(false),
});

/** A gang, or a Spyre Hunt Team. */
export type Gang = Readonly<z.output<typeof gangValidator>>;
export type Member = Readonly<z.output<typeof memberValidator>>;
export type Build = Omit<Member, "name">;

/** The rule on building a team has no number of its own, so refusals link to the nearest. */
const BUILDING = 10;

export function checkMember({ role, picks }: Build): Refusal | undefined {
  const card = CARDS.roles[role];
  if (picks.length > CARDS.maxPicks) {
    return forbid(
      BUILDING,
      `A ${card.name} picks at most ${CARDS.maxPicks} abilities besides ${CARDS.abilities[card.has].name}`,
    );
  }
  for (const pick of picks) {
    const { name, doubled } = CARDS.abilities[pick];
    const copies = [card.has, ...picks].filter((ability) => ability === pick).length;
    if (card.barred.includes(pick)) return forbid(BUILDING, `A ${card.name} may not pick ${name}`);
    if (copies > 2)
      return forbid(BUILDING, `That is three copies of ${name}, as a ${card.name} has one already`);
    if (copies > 1 && !doubled) return forbid(BUILDING, `${name} has no doubled form`);
    if (copies > 1 && card.onlySimple === pick)
      return forbid(BUILDING, `A ${card.name} may not double ${name}`);
  }
  return undefined;
}

export function isSpyreTeam(members: readonly Build[]): boolean {
  return members.some(({ role }) => role === "spyrer");
}

export function checkTeam(members: readonly Build[]): Refusal | undefined {
  return checkRoles(members) ?? members.map(checkMember).find(Boolean);
}

function checkRoles(members: readonly Build[]): Refusal | undefined {
  const countOf = (role: Role) => members.filter((member) => member.role === role).length;
  if (isSpyreTeam(members)) {
    const isWhole = members.length === CARDS.spyreTeamSize && countOf("spyrer") === members.length;
    return isWhole
      ? undefined
      : forbid(BUILDING, `A Spyre Hunt Team is ${CARDS.spyreTeamSize} Spyrers and nobody else`);
  }
  if (members.length !== CARDS.gangSize) {
    return forbid(BUILDING, `A gang has ${CARDS.gangSize} members, not ${members.length}`);
  }
  if (countOf("leader") !== 1) return forbid(BUILDING, "A gang has exactly one Leader");
  const crowded = ROLES.map((role) => ({ ...CARDS.roles[role], role })).find(
    ({ role, most }) => countOf(role) > most,
  );
  return crowded && forbid(BUILDING, `A gang has at most ${crowded.most} ${crowded.name}`);
}

/** The public claim of the seat that has the one Spyre Hunt Team. */
export const SPYRE_CLAIM = "spyre";

export function checkGang(gang: Gang, others: Gang[], options: Options): Refusal | undefined {
  if (!isSpyreTeam(gang.members)) {
    if (gang.infiltrates && !options.infiltration) return forbid(6, "Gangs may not Infiltrate at this table");
  } else if (others.some(({ members }) => isSpyreTeam(members))) {
    return refuse("taken", "Another player has the Spyre Hunt Team, and a match has only one", BUILDING);
  }
  return checkTeam(gang.members);
}

export function checkStart(gangs: Gang[]): Refusal | undefined {
  return gangs.length < MIN_TEAMS
    ? refuse("not-ready", `A match needs at least ${MIN_TEAMS} teams`, 2)
    : undefined;
}
