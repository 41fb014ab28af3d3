import { times } from "../../../../shared/util/collections.ts";
import { Icon } from "../../../ui/display/icon.tsx";
import type { Appearance } from "../art/theme.ts";
import "./portrait.css";

/** A model's emblem on its octagon, as it stands on the board. */
export function Portrait({ appearance }: { readonly appearance: Appearance }) {
  return (
    <span class="portrait" style={{ background: appearance.face, color: appearance.ink }}>
      <Icon svg={appearance.emblem} />
    </span>
  );
}

interface PipsProps {
  readonly kind: "ap" | "wounds";
  readonly left: number;
  readonly most: number;
  /** How many of those left are about to go. */
  readonly spending?: number;
}

export function Pips({ kind, left, most, spending = 0 }: PipsProps) {
  const label = kind === "ap" ? `${left} AP left` : `${left} of ${most} wounds left`;
  const stateOf = (pip: number) => (pip >= left ? "gone" : pip >= left - spending ? "going" : "");
  return (
    <span class={`pips pips-${kind}`} role="img" aria-label={label}>
      {times(Math.max(left, most), (pip) => (
        <i key={pip} class={stateOf(pip)} />
      ))}
    </span>
  );
}
