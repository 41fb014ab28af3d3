import { memo } from "../../../util/cache.ts";
import { mapValues, must } from "../../../util/collections.ts";
import { type Content, constantOf } from "../content/content.ts";
import { MATCH_LIMITS } from "../content/limits.ts";
import type { Costs } from "../content/rules.ts";
import { distance } from "./geometry.ts";
import { isDown, isMonster, monsterProfile, standingOf, survivorProfile } from "./models.ts";
import type { Model, Table } from "./table.ts";

const costsBySurvivor = memo(({ rules, survivors }: Content) =>
  mapValues(survivors, ({ costs }): Costs => ({ ...rules.costs, ...costs })),
);

/** What each action costs a survivor, with its edge. */
export function costsOf(table: Table, id: string): Costs {
  return must(costsBySurvivor(table.content)[id], `survivor ${id}`);
}

/** Rule 53: what it costs a survivor that is down to crawl a square. */
export const CRAWL_AP = 1;

/** Rules 2, 53 and 57: the AP that a model gets at the start of its turn. */
export function budgetOf(table: Table, model: Model): number {
  if (isMonster(model)) return model.budget ?? monsterProfile(table, model.kind).ap;
  if (isDown(model)) return constantOf(table.content, "downAp");
  const companyDistance = constantOf(table.content, "companyDistance");
  const { ap, bystander } = survivorProfile(table, model.id);
  const hasCompany = () =>
    standingOf(table).some((other) => other.id !== model.id && distance(model, other) <= companyDistance);
  const allowance = bystander && !hasCompany() ? bystander.apAlone : ap;
  return Math.max(0, allowance - Math.floor(model.wounds / table.content.rules.woundsPerLostAp));
}

/** The AP that a model has now. Undefined unless it is its turn, or the survivors' phase. */
export function apOf({ turn, phase }: Table, id: string): number | undefined {
  return turn?.model === id ? turn.ap : phase[id]?.ap;
}

/** Rule 57: how many AP a survivor can still gain. */
export function roomForAp(table: Table, id: string): number {
  return MATCH_LIMITS.ap - (apOf(table, id) ?? 0);
}

/** Whether the match waits for this survivor: it is its turn, or it is not done with the phase. */
export function isActing({ turn, phase }: Table, id: string): boolean {
  return turn?.model === id || phase[id]?.isDone === false;
}
