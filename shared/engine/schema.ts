import type { ArraySchema, MapSchema, Schema } from "@colyseus/schema";

/**
 * Checks at compile time that a Schema class has exactly the fields of a plain type, at every depth:
 *
 *     TableSchema satisfies SchemaFor<Omit<Table, "content">, typeof TableSchema>;
 *
 * The error gives the path of each field that is missing, extra or of the wrong type, such as ".models[].wounds".
 * TypeScript has one number type, so the width of a number (`uint8`, `uint16`) is not checked.
 */
export type SchemaFor<Plain, Class extends new () => Schema> = NoMismatch<
  Mismatches<Plain, InstanceType<Class>, "">
>;

/** The template makes the compiler print the paths, and not the name of the type that computes them. */
type NoMismatch<Paths> = [Paths] extends [never] ? unknown : { mismatchedFields: `${Paths & string}` };

/** The paths at which `Plain` and `Synced` disagree, or `never`. */
type Mismatches<Plain, Synced, Path extends string> = [Synced] extends [ArraySchema<infer Element>]
  ? [Plain] extends [readonly (infer Value)[]]
    ? Mismatches<Value, Element, `${Path}[]`>
    : Path
  : [Synced] extends [MapSchema<infer Element>]
    ? IfRecord<Plain, Mismatches<Defined<Plain[keyof Plain]>, Element, `${Path}[]`>, Path>
    : [Synced] extends [Schema]
      ? IfRecord<Plain, FieldMismatches<Plain, Omit<Synced, keyof Schema>, Path>, Path>
      : [Plain] extends [Synced]
        ? never
        : Path;

type FieldMismatches<Plain, Synced, Path extends string> = {
  [Key in KeyOfAny<Plain | Synced>]: Key extends keyof Plain & keyof Synced
    ? FieldMismatch<Plain[Key], Synced[Key], `${Path}.${Key}`>
    : `${Path}.${Key}`;
}[KeyOfAny<Plain | Synced>];

/** Any primitive can be unset. Colyseus fills an object or a collection with an empty one unless it is `.optional()`. */
type FieldMismatch<Plain, Synced, Path extends string> = [undefined, Synced] extends [Plain, object]
  ? Path
  : Mismatches<Defined<Plain>, Defined<Synced>, Path>;

type KeyOfAny<Union> = Union extends unknown ? keyof Union & string : never;

type Defined<T> = Exclude<T, undefined>;

type IfRecord<T, Then, Else> = [T] extends [readonly unknown[]] ? Else : [T] extends [object] ? Then : Else;
