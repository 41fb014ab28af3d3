import type { Table, Unit } from "../../../../shared/games/hive/state/table.ts";
import { teamOf } from "../../../../shared/games/hive/state/units.ts";
import { times } from "../../../../shared/util/collections.ts";
import { ACCENT, BAD, INK, NIGHT } from "../../../board/canvas/palette.ts";
import { VENOM } from "./effects.ts";
import { EMBLEM_ICONS, ROLE_ICONS, teamColour } from "./theme.ts";

/** A team's colour and emblem, which look the same on the board and beside it. */
export interface Crest {
  readonly key: string;
  readonly face: string;
  readonly ink: string;
  readonly emblem: string;
}

const MONSTER: Crest = { key: "monster", face: "#4a0f1c", ink: VENOM, emblem: ROLE_ICONS.monster };

/** The Monster has no team. */
export function crestOf(table: Table, team: number | undefined): Crest {
  if (team === undefined) return MONSTER;
  const { emblem } = teamOf(table, team);
  return { key: `${team}:${emblem}`, face: teamColour(team), ink: NIGHT, emblem: EMBLEM_ICONS[emblem] };
}

/** One of a unit's Hits. Its tier is the kind of action that rule 14 allows with that many. */
export interface Pip {
  readonly tier: "basic" | "simple" | "any";
  readonly full: boolean;
}

export function pipsOf({ content }: Table, { role, hits }: Unit): Pip[] {
  const { roles, npcHits, options, hitsFor } = content;
  const most = role === "monster" ? options.monster : role === "npc" ? npcHits : roles[role].hits;
  return times(most, (index) => ({
    tier: index + 1 >= hitsFor.any ? "any" : index + 1 >= hitsFor.simple ? "simple" : "basic",
    full: index < hits,
  }));
}

export function pipColour({ tier }: Pip): string {
  return { basic: BAD, simple: ACCENT, any: INK }[tier];
}
