import type { Team, Unit } from "../../../../shared/games/hive/state/table.ts";
import { LEARNER } from "../../../features/learn/lesson.ts";

export const RIVAL = 1;

const FRESH = { infiltrates: false, dealt: 0, passed: false };

export const TEAMS: readonly Team[] = [
  { ...FRESH, name: "Lamplighters", emblem: "flame" },
  { ...FRESH, name: "Gutter Kings", emblem: "rat" },
];

export const [ROOK, BRICK, PIP, MANGE, GRIST] = ["0.0", "0.1", "0.2", "1.0", "1.1"] as const;

/** The rivals come wounded and a member short, so that two days settle it. */
const MEMBERS: readonly Omit<Unit, "actions">[] = [
  { id: ROOK, name: "Rook", team: LEARNER, role: "leader", picks: [], hits: 5 },
  { id: BRICK, name: "Brick", team: LEARNER, role: "heavy", picks: ["charger"], hits: 5 },
  { id: PIP, name: "Pip", team: LEARNER, role: "ganger", picks: ["charger"], hits: 5 },
  { id: MANGE, name: "Mange", team: RIVAL, role: "leader", picks: ["medic"], hits: 3 },
  { id: GRIST, name: "Grist", team: RIVAL, role: "heavy", picks: ["attacker", "charger"], hits: 4 },
];

export const UNITS: readonly Unit[] = MEMBERS.map((member) => ({ ...member, actions: 0 }));
