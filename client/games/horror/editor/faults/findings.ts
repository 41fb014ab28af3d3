import type { Pack } from "../../../../../shared/games/horror/content/pack.ts";
import { id } from "../../../../../shared/games/horror/content/values.ts";
import { type Fault, quoted } from "../../../../../shared/games/horror/validation/fault.ts";
import { faultsIn } from "../../../../../shared/games/horror/validation/faults.ts";
import { notesOn } from "../../../../../shared/games/horror/validation/notes.ts";
import { valueAt } from "../../../../../shared/util/paths.ts";
import { wordsOf } from "../draft/names.ts";

export interface Findings {
  readonly faults: readonly Fault[];
  readonly notes: readonly Fault[];
}

/** A fault quotes an id that names nothing, but authors know their cards only by name. */
function inWords(pack: Pack, { path, message }: Fault): Fault {
  const { data: named } = id.safeParse(valueAt(pack, path));
  return { path, message: named ? message.replace(quoted(named), quoted(wordsOf(named))) : message };
}

export function findingsOn(pack: Pack): Findings {
  const faults = faultsIn(pack);
  return { faults: faults.map((fault) => inWords(pack, fault)), notes: notesOn(pack, faults) };
}
