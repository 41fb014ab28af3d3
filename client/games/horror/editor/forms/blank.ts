import type { Part } from "../../../../../shared/games/horror/content/references.ts";
import { partySize } from "../../../../../shared/games/horror/content/values.ts";
import { getOwn, isRecord, times } from "../../../../../shared/util/collections.ts";
import type { Path } from "../../../../../shared/util/paths.ts";
import type { Draft } from "../draft/draft.ts";
import { NOUNS } from "../draft/names.ts";
import { BLANK_CARDS } from "./blank-cards.ts";
import { labelOf } from "./labels/lookup.ts";
import { candidatesFor } from "./references.ts";
import { fieldsOf, type Spec, type SpecOf } from "./spec.ts";

/** The field that a new value is for. */
export interface Origin {
  readonly draft: Draft;
  readonly path: Path;
}

/** A card for a field to name. If the pack has none that suits, one is added to it. */
function someId({ draft, path }: Origin, part: Part): string {
  const pack = draft.pack.peek();
  const { likely, others } = candidatesFor({ pack, path }, part);
  if (likely[0] !== undefined || part === "objectives" || part === "tiles")
    return likely[0] ?? others[0] ?? "";
  if (part === "survivors")
    return draft.add(part, "Bystander", {
      ...BLANK_CARDS[part]("Bystander", pack),
      bystander: { apAlone: 2 },
    });
  const name = part === "sites" ? "Switch" : `New ${NOUNS[part]}`;
  return draft.add(part, name, BLANK_CARDS[part](name, pack));
}

/** A value to start a field with. It may add a card, so it is called within `Draft.together`. */
export function blankOf(spec: Spec, from: Origin): unknown {
  const { start, name } = labelOf(spec);
  switch (spec.kind) {
    case "number":
      return start ?? Math.min(Math.max(1, spec.min), spec.max);
    case "scaled":
      return start ?? blankOf(spec.each, from);
    case "rates":
      return Object.fromEntries(partySize.options.map((size) => [size, blankOf(spec.each, from)]));
    case "text":
    case "colour":
    case "id":
      return start ?? name;
    case "flag":
      return true;
    case "boolean":
      return start ?? false;
    case "reference":
      return someId(from, spec.part);
    case "tally":
      return times(spec.min, () => blankOf({ ...spec, kind: "reference" }, from));
    case "choice":
      return start ?? spec.words[0];
    case "list":
      return times(spec.min, () => blankOf(spec.item, from));
    case "object":
      return Object.fromEntries(
        Object.entries(spec.fields)
          .filter(([, field]) => !field.isOptional)
          .map(([key, field]) => [key, blankOf(field, from)]),
      );
    case "variants":
      return blankVariant(spec, Object.keys(spec.variants)[0] ?? "", from);
    case "entries":
      return {};
  }
}

/** A variant of that type, with whatever fields of `old` it has too. */
export function blankVariant(spec: SpecOf<"variants">, type: string, from: Origin, old?: unknown): object {
  const variant = getOwn(spec.variants, type);
  const before = fieldsOf(spec, old);
  const kept = Object.entries(isRecord(old) ? old : {}).filter(
    ([key]) => key !== "type" && variant?.fields[key]?.kind === before[key]?.kind,
  );
  return { type, ...(variant && (blankOf(variant, from) as object)), ...Object.fromEntries(kept) };
}
