import { z } from "zod";
import { getOwn, isRecord, mapValues } from "../util/collections.ts";
import { excerpt, pluralize } from "../util/text.ts";

/** The option `houseRules`: a number for each key that the host has changed. A switch is 1 or 0. */
export type HouseRules = Readonly<Record<string, number>>;

export const MAX_HOUSE_RULES = 100;

/** The word for one, and for several if that is not the same with an "s". */
export type Unit = readonly [one: string, many?: string];

/** How a number is named, and how far a host may change it. */
export interface NumberSpec {
  /** Its rule in the rulebook, which is marked H. */
  readonly rule: number;
  /** As it reads in the middle of a sentence. */
  readonly label: string;
  readonly least: number;
  readonly most: number;
  readonly unit?: Unit;
  readonly isFractional?: true;
}

/** One thing that the host of a table is offered. */
export interface HouseRule extends NumberSpec {
  readonly key: string;
  /** In words where it is no single number, as when it depends on the size of the party. */
  readonly usual: number | string;
  readonly isSwitch?: true;
  readonly help?: string;
  /** Why it cannot be changed at this table, as a sentence without its full stop. */
  readonly lockedBecause?: string;
}

export interface Adjustable<Content> extends HouseRule {
  /** Called only with an allowed value that is not the usual one. */
  apply(content: Content, value: number): Content;
}

/** Lists house rules for content to which those of the earlier stages have been applied. */
export type Stage<Content> = (content: Content) => readonly Adjustable<Content>[];

/** One way in which a match departs from its rulebook: "a step backwards: 1 AP, not 2". */
export interface Difference {
  readonly rule: number;
  readonly text: string;
}

/** What a table's house rules come to. */
export interface Review<Content = object> {
  /** With its `differences`. It is the usual content itself if there are none. */
  readonly content: Content;
  readonly offered: readonly HouseRule[];
  /** Those that are allowed and change something. Undefined if there are none. */
  readonly kept?: HouseRules;
  /** By key: why each of the others is not allowed. */
  readonly faults: ReadonlyMap<string, string>;
}

/** Checks the shape alone. `withKeptHouseRules` checks the keys and the ranges. */
export const houseRulesValidator = z
  .unknown()
  .superRefine((given, context) => {
    const message = shapeFault(given);
    if (message) context.addIssue({ code: "custom", message });
  })
  .transform((given): HouseRules => mapValues(given as Record<string, unknown>, Number))
  .optional();

function shapeFault(given: unknown): string | undefined {
  if (!isRecord(given)) return 'The option "houseRules" is an object with a number for each rule';
  const keys = Object.keys(given);
  if (keys.length > MAX_HOUSE_RULES) return `A table has at most ${MAX_HOUSE_RULES} house rules`;
  const bad = keys.find((key) => typeof given[key] !== "boolean" && !Number.isFinite(given[key]));
  return bad === undefined ? undefined : `The house rule "${excerpt(bad)}" must be a number, true or false`;
}

/** The last step of an options validator. It refuses a house rule that is not allowed, and drops one that changes nothing. */
export function withKeptHouseRules<Options extends { readonly houseRules?: HouseRules }>(
  review: (options: Options) => Review,
) {
  return (options: Options, context: z.RefinementCtx): Options => {
    if (!options.houseRules) return options;
    const { kept, faults } = review(options);
    for (const message of faults.values()) context.addIssue({ code: "custom", message });
    return { ...options, houseRules: kept };
  };
}

/** The house rules in any game's options. Undefined for a table that has none. */
export function houseRulesIn(options: { readonly houseRules?: HouseRules } | object): HouseRules | undefined {
  return "houseRules" in options ? options.houseRules : undefined;
}

const contentWithDifferences = z.object({
  differences: z.array(z.object({ rule: z.int(), text: z.string() })).max(MAX_HOUSE_RULES),
});

/** Of any game's content. It is checked, as it may come from a replay file. */
export function differencesIn(content: object): readonly Difference[] {
  return contentWithDifferences.safeParse(content).data?.differences ?? [];
}

/** "from 1 to 6". */
export function rangeOf({ least, most }: NumberSpec): string {
  return `from ${least} to ${most}`;
}

export function isInRange({ least, most, isFractional }: NumberSpec, value: number): boolean {
  return value >= least && value <= most && (isFractional ?? Number.isInteger(value));
}

/** "off", "2 AP" or "half". */
export function formatValue({ isSwitch, unit }: HouseRule, value: number | string): string {
  if (isSwitch) return value ? "on" : "off";
  return unit && typeof value === "number" ? pluralize(value, ...unit) : String(value);
}

export function differenceOf(each: HouseRule, value: number): Difference {
  const usual = formatValue({ ...each, unit: undefined }, each.usual);
  return { rule: each.rule, text: `${each.label}: ${formatValue(each, value)}, not ${usual}` };
}

function faultOf(each: HouseRule, value: number): string | undefined {
  const name = `The house rule "${each.key}" (rule ${each.rule}, ${each.label})`;
  if (each.lockedBecause) return `${name} cannot be changed. ${each.lockedBecause}`;
  if (isInRange(each, value)) return undefined;
  if (each.isSwitch) return `${name} must be true or false`;
  return `${name} must be ${each.isFractional ? "a number" : "a whole number"} ${rangeOf(each)}`;
}

/** Applies those of `chosen` that are allowed, and says what is wrong with the rest. */
export function reviewHouseRules<Content extends object>(
  usual: Content,
  stages: readonly Stage<Content>[],
  chosen: HouseRules = {},
): Review<Content> {
  let content = usual;
  const offered: HouseRule[] = [];
  const kept: Record<string, number> = {};
  const differences: Difference[] = [];
  const faults = new Map(
    Object.keys(chosen).map((key) => [key, `This table has no house rule called "${excerpt(key)}"`]),
  );
  for (const stage of stages) {
    for (const each of stage(content)) {
      offered.push(each);
      const value = getOwn(chosen, each.key);
      faults.delete(each.key);
      if (value === undefined || value === each.usual) continue;
      const fault = faultOf(each, value);
      if (fault) {
        faults.set(each.key, fault);
        continue;
      }
      content = each.apply(content, value);
      kept[each.key] = value;
      differences.push(differenceOf(each, value));
    }
  }
  if (differences.length === 0) return { content, offered, faults };
  differences.sort((a, b) => a.rule - b.rule);
  return { content: { ...content, differences }, offered, kept, faults };
}
