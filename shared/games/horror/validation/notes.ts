import type { Pack } from "../content/pack.ts";
import { CARD_PARTS, nounFor } from "../content/references.ts";
import { reachedFrom } from "../content/used-cards.ts";
import { type Fault, fault } from "./fault.ts";

/** What an author may want to know of a draft of the right shape. None of it stops the pack from being played. */
export function notesOn(draft: Pack): Fault[] {
  const roster = Object.entries(draft.survivors).filter(([, { bystander }]) => !bystander);
  const { missions, rules, difficulties } = draft;
  const used = reachedFrom(draft, [
    missions,
    rules,
    difficulties,
    roster.map(([survivor]) => ({ survivor })),
  ]);
  return CARD_PARTS.flatMap((part) =>
    Object.keys(draft[part])
      .filter((id) => !used.get(part)?.has(id))
      .map((id) => fault(`Nothing brings this ${nounFor(part)} into play`, part, id)),
  );
}
