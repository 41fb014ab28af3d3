import { useState } from "preact/hooks";
import { z } from "zod";
import { type Refusal, refuse } from "../../../../shared/engine/refusal.ts";
import {
  ABILITIES,
  type Ability,
  CARDS,
  ROLES,
  type Role,
} from "../../../../shared/games/hive/content/cards.ts";
import {
  checkMember,
  checkTeam,
  EMBLEMS,
  type Gang,
  isSpyreTeam,
  type Member,
} from "../../../../shared/games/hive/content/gang.ts";
import { READY_MADE } from "../../../../shared/games/hive/content/ready-made.ts";
import { times } from "../../../../shared/util/collections.ts";
import { readStorage, writeStorage } from "../../../platform/storage.ts";
import { useListener } from "../../../ui/hooks.ts";
import { nameErrorOf } from "./parts.tsx";

/** A gang being edited, whose names may be invalid, and what has been typed in the list box. */
export interface Draft {
  readonly gang: Gang;
  readonly list: string;
  /** The members from before the last switch between a gang and a Spyre Hunt Team. */
  readonly setAside?: readonly Member[];
}

const membersValidator = z.array(
  z.object({ name: z.string(), role: z.enum(ROLES), picks: z.array(z.enum(ABILITIES)) }),
);

const draftValidator: z.ZodType<Draft> = z.object({
  gang: z.object({
    name: z.string(),
    emblem: z.enum(EMBLEMS),
    members: membersValidator,
    infiltrates: z.boolean(),
  }),
  list: z.string(),
  setAside: membersValidator.optional(),
});

function loadDraft(): Draft {
  try {
    return draftValidator.parse(JSON.parse(readStorage("draft.hive") ?? ""));
  } catch {
    // There is none, or it is from a version of the builder that kept another shape.
    return NEW_DRAFT;
  }
}

/** This browser's one draft. It follows other tabs, so that none writes an old copy over newer work. */
export function useDraft(): [Draft, (draft: Draft) => void] {
  const [draft, setDraft] = useState(loadDraft);
  useListener(window, "storage", () => setDraft(loadDraft()));
  function change(changed: Draft) {
    setDraft(changed);
    writeStorage("draft.hive", JSON.stringify(changed));
  }
  return [draft, change];
}

const NAMES = ["Rook", "Mag", "Flint"];

function newMembers(asSpyrers: boolean): Member[] {
  const roles: Role[] = asSpyrers
    ? times(CARDS.spyreTeamSize, () => "spyrer")
    : ["leader", "heavy", "ganger"];
  return roles.map((role, place) => ({ name: NAMES[place] ?? "", role, picks: [] }));
}

export const NEW_DRAFT: Draft = {
  gang: { name: "The Nameless", emblem: "skull", members: newMembers(false), infiltrates: false },
  list: "",
};

function membersKey(members: readonly Member[]): string {
  return JSON.stringify(members.map(({ name, role, picks }) => [name, role, picks]));
}

function isSameGang(a: Gang, b: Gang): boolean {
  return a.name === b.name && a.emblem === b.emblem && membersKey(a.members) === membersKey(b.members);
}

/** Whether replacing its gang would lose anything. `kept` are gangs that the player has elsewhere. */
export function hasUnsavedWork({ gang, setAside }: Draft, kept: readonly Gang[]): boolean {
  const blanks = [false, true].map((asSpyrers) => ({ ...NEW_DRAFT.gang, members: newMembers(asSpyrers) }));
  const known = [...blanks, ...READY_MADE.map((team) => team.gang), ...kept];
  return (
    !known.some((each) => isSameGang(each, gang)) ||
    (setAside !== undefined && !known.some(({ members }) => membersKey(members) === membersKey(setAside)))
  );
}

/** Sets the members aside, so that a look at the other kind of team does not cost them. */
export function withKind(draft: Draft, asSpyrers: boolean): Draft {
  const { gang, setAside } = draft;
  if (isSpyreTeam(gang.members) === asSpyrers) return draft;
  return { ...draft, gang: { ...gang, members: setAside ?? newMembers(asSpyrers) }, setAside: gang.members };
}

/** Why a draft cannot be chosen yet, if so. */
export function checkDraft({ name, members }: Gang): Refusal | undefined {
  const faults = [name, ...members.map((member) => member.name)].map(nameErrorOf);
  const at = faults.findIndex(Boolean);
  if (at < 0) return checkTeam(members);
  return refuse("malformed", `${at === 0 ? "The gang" : `Member ${at}`}: ${faults[at]}`);
}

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
