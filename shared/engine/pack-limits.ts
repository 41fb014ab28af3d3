/** What bounds the cost of reading any pack. Our largest is 106 kB, with 8,000 values nested 12 deep. */
export const PACK_LIMITS = {
  /** As JSON without spaces, in UTF-8. */
  bytes: 1_000_000,
  depth: 20,
  /** Every number, text, list and object. */
  values: 60_000,
  /** Of any one list or object. */
  entries: 1000,
} as const;
