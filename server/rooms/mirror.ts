import { type ArraySchema, type MapSchema, Metadata, type Schema } from "@colyseus/schema";
import { memo } from "../../shared/util/cache.ts";

type SchemaClass = new () => Schema;
type Element = string | SchemaClass;
type FieldType = Element | { readonly array: Element } | { readonly map: Element };
type Plain = Readonly<Record<string, unknown>>;

const fieldsOf = memo((type: object) => Object.entries<FieldType>(Metadata.getFields(type)));

/**
 * Updates a Schema that equals `previous` so that it equals `next`. Plain values are immutable, so a subtree that
 * is the same object in both is skipped.
 */
export function mirror(target: Schema, next: object, previous: object = {}): void {
  const fields = target as unknown as Record<string, unknown>;
  for (const [name, type] of fieldsOf(target.constructor)) {
    const value = (next as Plain)[name];
    const before = (previous as Plain)[name];
    if (value === before) continue;

    if (typeof type !== "object") {
      const mirrored = mirrorElement(type, fields[name], value, before);
      if (mirrored !== fields[name]) fields[name] = mirrored;
    } else if (value === undefined) {
      fields[name] = undefined;
    } else if ("array" in type) {
      // An optional array has no ArraySchema until a plain one is assigned.
      fields[name] ??= [];
      mirrorArray(
        type.array,
        fields[name] as ArraySchema,
        value as unknown[],
        before as unknown[] | undefined,
      );
    } else {
      fields[name] ??= {};
      mirrorMap(type.map, fields[name] as MapSchema, value as Plain, before as Plain | undefined);
    }
  }
}

/** Returns the value that replaces `current`. A nested Schema is updated in place. */
function mirrorElement(type: Element, current: unknown, next: unknown, previous: unknown): unknown {
  if (typeof type === "string" || next === undefined) return next;
  const target = (current as Schema | undefined) ?? new type();
  mirror(target, next as object, previous as object | undefined);
  return target;
}

/** ArraySchema desyncs silently when kinds of change are mixed in one patch, so it is only pushed to, or cleared. */
function mirrorArray(type: Element, target: ArraySchema, next: unknown[], previous: unknown[] = []): void {
  const onlyGrew =
    next.length >= previous.length &&
    (typeof type !== "string" || previous.every((value, index) => value === next[index]));
  const kept = onlyGrew ? previous.length : 0;
  if (!onlyGrew) target.clear();
  next.forEach((value, index) => {
    if (index >= kept) target.push(mirrorElement(type, undefined, value, undefined));
    else if (value !== previous[index]) mirrorElement(type, target[index], value, previous[index]);
  });
}

function mirrorMap(type: Element, target: MapSchema, next: Plain, previous: Plain = {}): void {
  for (const key in previous) if (!(key in next)) target.delete(key);
  for (const key in next) {
    if (next[key] === previous[key]) continue;
    const mirrored = mirrorElement(type, target.get(key), next[key], previous[key]);
    if (mirrored !== target.get(key)) target.set(key, mirrored);
  }
}
