/** How a field of the schema is put to an author. */
export interface Label {
  readonly name: string;
  /** What it does, in a line. */
  readonly help?: string;
  /** Its value when it is first added, where the least that the schema allows would be a poor one. */
  readonly start?: unknown;
  /** What leaving it out means. Such a field is always shown, with this as a choice. */
  readonly none?: string;
  /** For a choice: its words, where they do not read well as they are, and its other kind of value. */
  readonly words?: Readonly<Record<string, string>>;
  readonly other?: string;
  /** For a list: what one of its entries is called. */
  readonly entry?: string;
  /** For a list of references: a second copy would mean nothing. */
  readonly isSet?: boolean;
}

/** By the end of a field's trail, such as "gun.range". The trail of a variant starts afresh: "effect.door". */
export type Labels = Readonly<Record<string, Label>>;
