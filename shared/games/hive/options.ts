import { z } from "zod";

export const MIN_TEAMS = 2;
export const MAX_TEAMS = 8;
export const MAX_DAY_LIMIT = 365;
const LIVE_DAY_LIMIT = 30;

export const optionsValidator = z
  .object({
    /** The most that can sit. The match starts with those that have. */
    teams: z.int().min(MIN_TEAMS).max(MAX_TEAMS).default(4),
    pace: z.enum(["live", "daily"]).default("live"),
    /** 0 for none. */
    dayLimit: z.int().min(0).max(MAX_DAY_LIMIT).optional(),
    /** At the daily pace, whether a day also ends as soon as everyone is done. */
    earlyDays: z.boolean().default(false),
    truce: z.boolean().optional(),
    quake: z.boolean().default(true),
    npcs: z.boolean().default(false),
    /** Its Hits, or 0 for none. */
    monster: z.literal([0, 5, 10]).default(0),
    relics: z.boolean().default(false),
    /** Whether gangs may Infiltrate, as Spyrers always do. */
    infiltration: z.boolean().default(false),
  })
  .transform((options) => ({
    ...options,
    dayLimit: options.dayLimit ?? (options.pace === "live" ? LIVE_DAY_LIMIT : 0),
    truce: options.truce ?? options.pace === "daily",
  }));

export type Options = Readonly<z.output<typeof optionsValidator>>;
