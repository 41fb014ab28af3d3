import { z } from "zod";
import { times } from "../../../shared/collections.ts";
import { ABILITIES, type Ability, ROLES, type Role } from "../../../shared/hive/abilities.ts";
import { CARDS } from "../../../shared/hive/content.ts";
import { checkMember, checkTeam, EMBLEMS, type Gang, type Member } from "../../../shared/hive/gang.ts";
import type { Refusal } from "../../../shared/refusal.ts";
import { recall, remember } from "../../storage.ts";

/** A gang in the making, whose names may be unfinished, and what has been typed in the list box. */
export interface Draft {
  readonly gang: Gang;
  readonly list: string;
}

const draftValidator: z.ZodType<Draft> = z.object({
  gang: z.object({
    name: z.string(),
    emblem: z.enum(EMBLEMS),
    members: z.array(z.object({ name: z.string(), role: z.enum(ROLES), picks: z.array(z.enum(ABILITIES)) })),
    infiltrates: z.boolean(),
  }),
  list: z.string(),
});

export function recallDraft(): Draft | undefined {
  try {
    return draftValidator.parse(JSON.parse(recall("draft.hive") ?? ""));
  } catch {
    // There is none, or it is from a version of the builder that kept another shape.
    return undefined;
  }
}

export function rememberDraft(draft: Draft | undefined): void {
  remember("draft.hive", draft ? JSON.stringify(draft) : "");
}

const NAMES = ["Rook", "Mag", "Flint"];

export function newMembers(asSpyrers: boolean): Member[] {
  const roles: Role[] = asSpyrers
    ? times(CARDS.spyreTeamSize, () => "spyrer")
    : ["leader", "heavy", "ganger"];
  return roles.map((role, place) => ({ name: NAMES[place] ?? "", role, picks: [] }));
}

export const NEW_DRAFT: Draft = {
  gang: { name: "The Nameless", emblem: "skull", members: newMembers(false), infiltrates: false },
  list: "",
};

export function withPick(member: Member, ability: Ability): Member {
  return { ...member, picks: [...member.picks, ability] };
}

/** Keeps the picks that the new role allows. */
export function withRole(member: Member, role: Role): Member {
  return member.picks.reduce<Member>(
    (kept, pick) => (checkMember(withPick(kept, pick)) ? kept : withPick(kept, pick)),
    { ...member, role, picks: [] },
  );
}

/** Picks play no part, since a change of role drops those that it bars. */
export function checkRole(members: readonly Member[], place: number, role: Role): Refusal | undefined {
  return checkTeam(
    members.map((member, index) => ({ role: index === place ? role : member.role, picks: [] })),
  );
}
