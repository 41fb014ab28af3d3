import { partySize } from "../../../../../shared/games/horror/content/values.ts";
import { getOwn, isRecord, times } from "../../../../../shared/util/collections.ts";
import { labelOf } from "./labels/lookup.ts";
import { candidatesFor, type Referrer } from "./references.ts";
import { fieldsOf, type Spec, type SpecOf } from "./spec.ts";

/** A value to start a field with, which is valid unless it has to name a card that the pack lacks. */
export function blankOf(spec: Spec, from: Referrer): unknown {
  const { start, name } = labelOf(spec);
  switch (spec.kind) {
    case "number":
      return start ?? Math.min(Math.max(1, spec.min), spec.max);
    case "scaled":
      return blankOf(spec.each, from);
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
    case "reference": {
      const { likely, others } = candidatesFor(from, spec.part);
      return likely[0] ?? others[0] ?? "";
    }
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
export function blankVariant(spec: SpecOf<"variants">, type: string, from: Referrer, old?: unknown): object {
  const variant = getOwn(spec.variants, type);
  const before = fieldsOf(spec, old);
  const kept = Object.entries(isRecord(old) ? old : {}).filter(
    ([key]) => key !== "type" && variant?.fields[key]?.kind === before[key]?.kind,
  );
  return { type, ...(variant && (blankOf(variant, from) as object)), ...Object.fromEntries(kept) };
}
