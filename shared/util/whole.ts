/**
 * Has to name every field, even an optional one. The games write their copies out, as a spread gives objects
 * of ever more shapes, which slows every rule that reads them.
 */
export type AllFields<T> = { [Field in keyof Required<T>]: T[Field] };
