/** Where a seat is at a table that has half of them along its far side, and the rest along its near side. */
export interface Place {
  readonly side: "far" | "near";
  /** How many of the table's columns it spans. */
  readonly span: number;
  /** From -1 at the left end of its side to 1 at the right. */
  readonly across: number;
}

function sidesOf(capacity: number): Record<Place["side"], number> {
  return { far: Math.ceil(capacity / 2), near: Math.max(1, Math.floor(capacity / 2)) };
}

/** A number of columns that both sides divide evenly. */
export function columnsFor(capacity: number): number {
  const { far, near } = sidesOf(capacity);
  return far * near;
}

export function placeOf(index: number, capacity: number): Place {
  const sides = sidesOf(capacity);
  const side = index < sides.far ? "far" : "near";
  const along = side === "far" ? index : index - sides.far;
  return { side, span: columnsFor(capacity) / sides[side], across: (2 * along + 1) / sides[side] - 1 };
}
