import { type ComponentChildren, createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Path } from "../../../../../shared/util/paths.ts";
import { valueAt } from "../../../../../shared/util/paths.ts";
import { useDraft } from "../draft/context.ts";
import { pathKey } from "../draft/paths.ts";
import { type Spec, type SpecOf, specAt } from "./spec.ts";

/** Where fields get their values, and where their changes go. */
export interface Form {
  read(path: Path): unknown;
  /** As `Draft.set`. */
  write(path: Path, value: unknown, options?: { readonly merges?: boolean }): void;
  /** What to show under the field at `path`. */
  remark?(path: Path): ComponentChildren;
}

/** Fields edit the draft directly, unless a part of the page provides another form. */
export const FormContext = createContext<Form | undefined>(undefined);

export function useForm(): Form {
  const draft = useDraft();
  return (
    useContext(FormContext) ?? {
      read: (path) => valueAt(draft.pack.value, path),
      write: (path, value, options) => draft.set(path, value, options),
    }
  );
}

/** A place in the draft, as a control sees it. */
export interface Slot<S extends Spec = Spec> {
  readonly path: Path;
  readonly spec: S;
  readonly value: unknown;
  set(value: unknown, options?: { readonly merges?: boolean }): void;
}

export function useSlot(path: Path): Slot {
  const form = useForm();
  return {
    path,
    spec: specAt(path, form.read),
    value: form.read(path),
    set: (value, options) => form.write(path, value, options),
  };
}

/** For a control that edits one kind of field. */
export function useSlotOf<K extends Spec["kind"]>(kind: K, path: Path): Slot<SpecOf<K>> {
  const slot = useSlot(path);
  if (slot.spec.kind !== kind) throw new Error(`${pathKey(path)} is no ${kind}`);
  return slot as Slot<SpecOf<K>>;
}
