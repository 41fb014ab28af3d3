import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { must } from "../../../../../shared/util/collections.ts";
import type { Path } from "../../../../../shared/util/paths.ts";
import { valueAt } from "../../../../../shared/util/paths.ts";
import { capitalised } from "../../../../../shared/util/text.ts";
import { Switch } from "../../../../ui/forms/switch.tsx";
import { useDraft } from "../draft/context.ts";
import { anchor } from "../draft/paths.ts";
import { FaultMessages } from "../faults/fault-marks.tsx";
import { blankOf, blankVariant } from "./blank.ts";
import { type Slot, useForm, useSlot, useSlotOf } from "./form.ts";
import { type ControlProps, Frame, Group, nameIn } from "./frame.tsx";
import { labelOf, wordLabel } from "./labels/lookup.ts";
import { ListTools } from "./list-tools.tsx";
import { AddButton, AddMenu } from "./menu.tsx";
import { NumberField, PartyField } from "./number-fields.tsx";
import { ReferenceField, TallyField } from "./reference-fields.tsx";
import { fieldsOf, type Spec, type SpecOf } from "./spec.ts";
import { ColourField, IdField, TextField } from "./text-fields.tsx";

/* The fields that hold other fields. They call one another, as the schema's parts do. */

/** The control for whatever the schema has at `path`, with its label, its help and its faults. */
export function Field({ path, ...rest }: { readonly path: Path } & Omit<ControlProps, "slot">) {
  return <Control slot={useSlot(path)} {...rest} />;
}

function Control(props: ControlProps) {
  const { slot, onRemove } = props;
  const { spec } = slot;
  const as = <S extends Spec>(narrowed: S) => ({ ...props, slot: { ...slot, spec: narrowed } });
  switch (spec.kind) {
    case "flag":
      return onRemove ? <Group {...props} /> : <SwitchField {...props} />;
    case "boolean":
      return <SwitchField {...props} />;
    case "number":
      return <NumberField {...as(spec)} />;
    case "scaled":
    case "rates":
      return <PartyField {...as(spec)} />;
    case "text":
      return <TextField {...as(spec)} />;
    case "id":
      return <IdField {...props} />;
    case "colour":
      return <ColourField {...props} />;
    case "reference":
      return <ReferenceField {...as(spec)} />;
    case "tally":
      return <TallyField {...as(spec)} />;
    case "choice":
      return <ChoiceField {...as(spec)} />;
    case "list":
      return <ListField {...as(spec)} />;
    case "variants":
      return (
        <>
          <TypeField path={slot.path} label={props.label} />
          <Members path={slot.path} />
        </>
      );
    case "object":
      if (spec.isOptional && !onRemove) return <SwitchField {...props} />;
      return (
        <Group {...props}>
          <Fields path={slot.path} />
        </Group>
      );
    case "entries":
      throw new Error("Entries are edited one at a time");
  }
}

interface FieldsProps {
  /** Of an object. */
  readonly path: Path;
  /** Its members to show, in this order. All of them by default. */
  readonly only?: readonly string[];
  readonly omit?: readonly string[];
  /** The words on the menu of optional members. */
  readonly adds?: string;
  /** Shown before them. */
  readonly children?: ComponentChildren;
}

/** The members of an object. An optional one is added from a menu, which says what it does. */
export function Fields({ children, ...props }: FieldsProps) {
  return (
    <div class="form-grid">
      {children}
      <Members {...props} />
    </div>
  );
}

function Members({ path, only, omit = [], adds = "Add a detail" }: FieldsProps) {
  const draft = useDraft();
  const form = useForm();
  const { spec, value } = useSlot(path);
  const menu = useRef<HTMLDivElement>(null);
  const fields = fieldsOf(spec, value);
  const specOf = (key: string) => must(fields[key], `field ${key}`);
  const keys = (only ?? Object.keys(fields)).filter((key) => key in fields && !omit.includes(key));
  const extras = keys.filter((key) => specOf(key).isOptional && !labelOf(specOf(key)).none);
  const absent = extras.filter((key) => valueAt(value, [key]) === undefined);

  function add(key: string) {
    const at = [...path, key];
    draft.together(() => form.write(at, blankOf(specOf(key), { draft, path: at })));
    draft.goTo(at);
  }

  function remove(key: string) {
    form.write([...path, key], undefined);
    requestAnimationFrame(() => menu.current?.querySelector("button")?.focus());
  }

  return (
    <>
      {keys
        .filter((key) => !extras.includes(key))
        .map((key) => (
          <Field key={key} path={[...path, key]} />
        ))}
      {extras
        .filter((key) => !absent.includes(key))
        .map((key) => (
          <Field key={key} path={[...path, key]} onRemove={() => remove(key)} />
        ))}
      {absent.length > 0 && (
        <div class="form-adds" ref={menu}>
          <AddMenu label={adds} choices={absent.map((key) => [key, labelOf(specOf(key))])} onPick={add} />
          <FaultMessages faults={absent.flatMap((key) => draft.faultsWithin([...path, key]))} />
        </div>
      )}
    </>
  );
}

/** A boolean, a flag, or an optional object with its members under it. */
function SwitchField(props: ControlProps) {
  const draft = useDraft();
  const { path, spec, value, set } = props.slot;
  const switched = (on: boolean) => {
    if (spec.kind === "boolean") return on;
    return on ? blankOf(spec, { draft, path }) : undefined;
  };
  return (
    <div class="form-switch" {...anchor(path)}>
      <Switch
        label={nameIn(props)}
        hint={labelOf(spec).help ?? ""}
        on={Boolean(value)}
        onChange={(on) => draft.together(() => set(switched(on)))}
      />
      {useForm().remark?.(path)}
      <FaultMessages faults={draft.faultsAt(path)} />
      {spec.kind === "object" && value !== undefined && <Fields path={path} />}
    </div>
  );
}

/** No word of the schema is empty, or has a space. */
const [NONE, OTHER] = ["", " "];

function ChoiceField(props: ControlProps<SpecOf<"choice">>) {
  const draft = useDraft();
  const { path, spec, value, set } = props.slot;
  const { none = "None", other: otherName } = labelOf(spec);
  const { words, other } = spec;
  const chosen = value === undefined ? NONE : typeof value === "string" ? value : OTHER;
  const choose = (key: string) =>
    draft.together(() => set(other && key === OTHER ? blankOf(other, { draft, path }) : key || undefined));
  return (
    <>
      <Frame {...props} width="double">
        {(links) => (
          <select
            {...links}
            class="input"
            value={chosen}
            onChange={({ currentTarget }) => choose(currentTarget.value)}
          >
            {spec.isOptional && !props.onRemove && <option value={NONE}>{none}</option>}
            {words.map((word) => (
              <option key={word} value={word}>
                {wordLabel(spec, word)}
              </option>
            ))}
            {other && <option value={OTHER}>{otherName}</option>}
          </select>
        )}
      </Frame>
      {other &&
        chosen === OTHER &&
        (other.kind === "object" ? (
          <Members path={path} />
        ) : (
          <Control slot={{ ...props.slot, spec: other }} label={otherName} />
        ))}
    </>
  );
}

export function variantChoices({ variants }: SpecOf<"variants">) {
  return Object.entries(variants).map(([type, variant]) => [type, labelOf(variant)] as const);
}

/** Which variant it is. Changing that keeps the members that the two have in common. */
export function TypeField({ path, label }: { readonly path: Path; readonly label?: string }) {
  const draft = useDraft();
  const slot = useSlotOf("variants", path);
  const { spec, value, set } = slot;
  return (
    <Frame slot={{ ...slot, path: [...path, "type"] }} label={label} width="double">
      {(links) => (
        <select
          {...links}
          class="input"
          value={String(valueAt(value, ["type"]))}
          onChange={({ currentTarget }) =>
            draft.together(() => set(blankVariant(spec, currentTarget.value, { draft, path }, value)))
          }
        >
          {variantChoices(spec).map(([type, { name }]) => (
            <option key={type} value={type}>
              {name}
            </option>
          ))}
        </select>
      )}
    </Frame>
  );
}

function ListField(props: ControlProps<SpecOf<"list">>) {
  const draft = useDraft();
  const { slot } = props;
  const { path, spec, set } = slot;
  const { item, min, max } = spec;
  const entries = (slot.value ?? []) as readonly unknown[];
  const noun = item.kind === "variants" ? labelOf(item).name.toLowerCase() : (labelOf(spec).entry ?? "entry");
  const from = { draft, path };

  function add(blank: () => unknown) {
    draft.together(() => set([...entries, blank()]));
    draft.goTo([...path, entries.length]);
  }

  return (
    <Group {...props}>
      <ol class="form-list" data-of={item.kind}>
        {entries.map((_, index) => (
          <Entry
            key={index}
            list={slot}
            index={index}
            name={`${capitalised(noun)} ${index + 1}`}
            isFixed={min === max}
          />
        ))}
      </ol>
      {entries.length < max &&
        (item.kind === "variants" ? (
          <AddMenu
            label={`Add ${noun}`}
            choices={variantChoices(item)}
            onPick={(type) => add(() => blankVariant(item, type, from))}
          />
        ) : (
          <AddButton label={`Add ${noun}`} onClick={() => add(() => blankOf(item, from))} />
        ))}
    </Group>
  );
}

interface EntryProps {
  readonly list: Slot<SpecOf<"list">>;
  readonly index: number;
  readonly name: string;
  readonly isFixed: boolean;
}

function Entry({ list, index, name, isFixed }: EntryProps) {
  const draft = useDraft();
  const path = [...list.path, index];
  return (
    <li {...anchor(path)}>
      {!isFixed && <ListTools list={list} index={index} name={name} />}
      <div class="form-grid">
        <Field path={path} label={name} />
        {list.spec.item.kind === "variants" && <FaultMessages faults={draft.faultsAt(path)} />}
      </div>
    </li>
  );
}
