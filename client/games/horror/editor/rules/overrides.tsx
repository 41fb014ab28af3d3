import type { Pack } from "../../../../../shared/games/horror/content/pack.ts";
import { isRecord } from "../../../../../shared/util/collections.ts";
import type { Path } from "../../../../../shared/util/paths.ts";
import { valueAt } from "../../../../../shared/util/paths.ts";
import { capitalised } from "../../../../../shared/util/text.ts";
import { Button } from "../../../../ui/forms/button.tsx";
import { useDraft } from "../draft/context.ts";
import { nameOf } from "../draft/names.ts";
import { useSlot } from "../forms/form.ts";
import { labelOf } from "../forms/labels/lookup.ts";
import { countsOf, referenceName } from "../forms/references.ts";
import type { Spec } from "../forms/spec.ts";
import { inheritedBy, type Layer, neighboursOf, pathOf, withoutRule } from "./layers.ts";

function layerName(pack: Pack, { mission, difficulty }: Layer): string {
  const level = capitalised(difficulty ?? "");
  if (!mission) return level;
  return difficulty ? `${nameOf(pack, "missions", mission)} on ${level}` : nameOf(pack, "missions", mission);
}

function describeValue(pack: Pack, spec: Spec, value: unknown): string {
  if (value === undefined || value === null) return "off";
  const from = { pack, path: [] };
  switch (spec.kind) {
    case "number":
    case "scaled":
      return isRecord(value) ? Object.values(value).join(" / ") : String(value);
    case "reference":
      return referenceName(from, spec.part, String(value));
    case "tally":
      return countsOf(value as string[])
        .map(([id, count]) => `${count} × ${referenceName(from, spec.part, id)}`)
        .join(", ");
    case "list":
      return "another list";
    default:
      return "on";
  }
}

/** What a rule was before this layer changed it, and what later layers make of it. */
export function Overrides({ layer, path }: { readonly layer: Layer; readonly path: Path }) {
  const draft = useDraft();
  const pack = draft.pack.value;
  const { spec } = useSlot(path);
  const rule = path.slice(pathOf(layer).length);
  if (rule.some((key) => typeof key === "number")) return null;

  const setBy = (each: Layer) => valueAt(pack, [...pathOf(each), ...rule]);
  // The members of an object speak for themselves, so it counts as changed only if it is switched.
  const isChangedBy = (each: Layer) => {
    const [value, inherited] = [setBy(each), inheritedBy(pack, each)];
    if (value === undefined || inherited === undefined) return false;
    return spec.kind !== "object" || value === null || valueAt(inherited, rule) === undefined;
  };
  const later = neighboursOf(layer, draft.mission.value).above.filter(isChangedBy);
  const isChanged = isChangedBy(layer);
  if (!isChanged && later.length === 0) return null;
  return (
    <div class="overrides" data-changed={isChanged}>
      {isChanged && (
        <>
          <b>Changed here from {describeValue(pack, spec, valueAt(inheritedBy(pack, layer), rule))}</b>
          <Button
            quiet
            aria-label={`Reset: ${labelOf(spec).name}`}
            onClick={() => draft.set(pathOf(layer), withoutRule(valueAt(pack, pathOf(layer)), rule))}
          >
            Reset
          </Button>
        </>
      )}
      {later.map((each) => (
        <span key={layerName(pack, each)} class="override">
          {layerName(pack, each)}: {describeValue(pack, spec, setBy(each))}
        </span>
      ))}
    </div>
  );
}
