import { z } from "zod";
import { houseRulesValidator } from "../../../engine/house-rules.ts";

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
    houseRules: houseRulesValidator,
  })
  .transform((options) => ({
    ...options,
    dayLimit: options.dayLimit ?? (options.pace === "live" ? LIVE_DAY_LIMIT : 0),
    truce: options.truce ?? options.pace === "daily",
  }));

export type Options = Readonly<z.output<typeof optionsValidator>>;

/** A way to play. It leaves the number of teams to the host. */
export interface Preset {
  readonly name: string;
  readonly blurb: string;
  /** Where it differs from the defaults. */
  readonly choices: Partial<Omit<Options, "teams">>;
}

const EXTRAS = { npcs: true, monster: 10, relics: true } as const;

export const PRESETS: readonly Preset[] = [
  { name: "Quick fight", blurb: "Live, and gangs only. The one to learn with.", choices: {} },
  {
    name: "Full hive",
    blurb: "Live, with NPCs, a Monster, Relics and Infiltration.",
    choices: { ...EXTRAS, infiltration: true },
  },
  {
    name: "Slow burn",
    blurb: "A day at a time, or faster if everyone is done.",
    choices: { pace: "daily", earlyDays: true, monster: 5, relics: true },
  },
  {
    name: "Forum game",
    blurb: "As written: a day at a time, with no house option.",
    choices: { ...EXTRAS, pace: "daily", truce: false, quake: false, dayLimit: 0 },
  },
];

export function withPreset({ teams }: Options, { choices }: Preset): Options {
  return optionsValidator.parse({ ...choices, teams });
}

export function followsPreset(options: Options, preset: Preset): boolean {
  const wanted = withPreset(options, preset);
  return (Object.keys(wanted) as (keyof Options)[]).every((option) => options[option] === wanted[option]);
}

/** The options that depend on the pace go back to their defaults for the new one. */
export function withPace(options: Options, pace: Options["pace"]): Options {
  if (pace === options.pace) return options;
  return optionsValidator.parse({
    ...options,
    pace,
    dayLimit: undefined,
    truce: undefined,
    earlyDays: undefined,
  });
}
