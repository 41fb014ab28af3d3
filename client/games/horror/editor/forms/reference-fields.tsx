import pencil from "~icons/game-icons/pencil";
import { nounFor, type Part } from "../../../../../shared/games/horror/content/references.ts";
import { times } from "../../../../../shared/util/collections.ts";
import type { Path } from "../../../../../shared/util/paths.ts";
import { capitalised } from "../../../../../shared/util/text.ts";
import { Icon } from "../../../../ui/display/icon.tsx";
import { useDraft } from "../draft/context.ts";
import { type ControlProps, Frame, Group, type InputLinks, Tool } from "./frame.tsx";
import { labelOf } from "./labels/lookup.ts";
import { AddMenu } from "./menu.tsx";
import { Stepper } from "./number-fields.tsx";
import { candidatesFor, countsOf, menuNames, referenceName, referencePath } from "./references.ts";
import type { SpecOf } from "./spec.ts";

interface ReferenceProps {
  readonly path: Path;
  readonly part: Part;
}

interface MenuProps extends ReferenceProps, Partial<InputLinks> {
  readonly "aria-label"?: string;
  readonly value: string;
  /** The words for no card at all, if that can be chosen. */
  readonly none?: string;
  readonly omit?: readonly string[];
  readonly onChange: (id: string) => void;
}

function ReferenceMenu({ path, part, value, none, omit = [], onChange, ...attributes }: MenuProps) {
  const from = { pack: useDraft().pack.value, path };
  const { likely, others } = candidatesFor(from, part);
  const nameFor = menuNames(from, part);
  const optionsOf = (ids: readonly string[]) =>
    ids
      .filter((id) => !omit.includes(id))
      .map((id) => (
        <option key={id} value={id}>
          {nameFor(id)}
        </option>
      ));
  const isMissing = ![...likely, ...others].includes(value) && (value !== "" || none === undefined);
  return (
    <select
      {...attributes}
      class="input"
      value={value}
      onChange={({ currentTarget }) => onChange(currentTarget.value)}
    >
      {isMissing && (
        <option value={value}>{value ? `${referenceName(from, part, value)} (missing)` : "Choose…"}</option>
      )}
      {none !== undefined && <option value="">{none}</option>}
      {optionsOf(likely)}
      {others.length > 0 && <optgroup label="Others">{optionsOf(others)}</optgroup>}
    </select>
  );
}

function OpenTool({ path, part, id }: ReferenceProps & { readonly id: string }) {
  const draft = useDraft();
  const from = { pack: draft.pack.value, path };
  const target = referencePath(from, part, id);
  return target ? (
    <Tool label={`Edit ${referenceName(from, part, id)}`} onClick={() => draft.goTo(target)}>
      <Icon svg={pencil} />
    </Tool>
  ) : null;
}

export function ReferenceField(props: ControlProps<SpecOf<"reference">>) {
  const { path, spec, value, set } = props.slot;
  const id = String(value ?? "");
  const none = spec.isOptional && !props.onRemove ? (labelOf(spec).none ?? "None") : undefined;
  return (
    <Frame {...props} width="double">
      {(links) => (
        <>
          <ReferenceMenu
            {...links}
            path={path}
            part={spec.part}
            value={id}
            none={none}
            onChange={(chosen) => set(chosen || undefined)}
          />
          <OpenTool path={path} part={spec.part} id={id} />
        </>
      )}
    </Frame>
  );
}

const PERCENT = new Intl.NumberFormat("en-GB", { style: "percent" });

/** Cards with how many there are of each, and in a deck the chance of drawing it. */
export function TallyField(props: ControlProps<SpecOf<"tally">>) {
  const { path, spec, value, set } = props.slot;
  const { part, isDeck, min, max } = spec;
  const { entry = nounFor(part), isSet } = labelOf(spec);
  const from = { pack: useDraft().pack.value, path };
  const ids = (value ?? []) as readonly string[];
  const counts = countsOf(ids);
  const present = counts.map(([id]) => id);
  const { likely, others } = candidatesFor(from, part);
  const absent = [...likely, ...others].filter((id) => !present.includes(id));
  const nameFor = menuNames(from, part);
  const recount = (changed: string, to: number, as = changed) =>
    counts.flatMap(([id, count]) => (id === changed ? times(to, () => as) : times(count, () => id)));
  return (
    <Group {...props} isLeaf>
      <ul class="tally">
        {counts.map(([id, count], row) => {
          const name = referenceName(from, part, id);
          const most = max - ids.length + count;
          return (
            // By place, so that a row's menu keeps the focus as its card is changed.
            <li key={row}>
              <ReferenceMenu
                aria-label={`${capitalised(entry)} ${row + 1}`}
                path={path}
                part={part}
                value={id}
                omit={present.filter((other) => other !== id)}
                onChange={(other) => set(recount(id, count, other))}
              />
              <OpenTool path={path} part={part} id={id} />
              {!isSet && (
                <Stepper
                  name={`the number of ${name}`}
                  aria-label={`Number of ${name}`}
                  bounds={{ min: 1, max: most, isWhole: true }}
                  value={count}
                  onChange={(to) => to > 0 && set(recount(id, Math.min(to, most)), { merges: true })}
                />
              )}
              {isDeck && (
                <span class="tally-chance" style={{ "--chance": count / ids.length }}>
                  {PERCENT.format(count / ids.length)}
                </span>
              )}
              <Tool
                label={`Remove ${name}`}
                isOff={ids.length - count < min}
                onClick={() => set(recount(id, 0))}
              >
                ×
              </Tool>
            </li>
          );
        })}
      </ul>
      {ids.length < max && absent.length > 0 && (
        <AddMenu
          label={`Add ${entry}`}
          choices={absent.map((id) => [id, { name: nameFor(id) }])}
          onPick={(id) => set([...ids, id])}
        />
      )}
    </Group>
  );
}
