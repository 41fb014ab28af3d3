import "./dice.css";

/** The cells of a three by three grid that hold a pip, for each face from 1. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

interface DieProps {
  readonly value: number;
  /** The other side's dice are dark. */
  readonly dark?: boolean;
}

/** A six-sided die, sized by the text around it. */
function Die({ value, dark }: DieProps) {
  return (
    <svg class={dark ? "die die-dark" : "die"} viewBox="0 0 24 24" role="img" aria-label={`Die: ${value}`}>
      <rect x="0.5" y="0.5" width="23" height="23" rx="5" />
      {PIPS[value - 1]?.map((cell) => (
        <circle key={cell} cx={6.5 + 5.5 * (cell % 3)} cy={6.5 + 5.5 * Math.floor(cell / 3)} r="2.2" />
      ))}
    </svg>
  );
}

/** One group of dice for each side that rolled, as in `LogLine.dice`. */
export function DiceRow({ dice }: { readonly dice: readonly (readonly number[])[] }) {
  return (
    <span class="dice-row">
      {dice.map((group, side) => (
        <span class="dice-group" key={side}>
          {group.map((value, place) => (
            <Die key={place} value={value} dark={side > 0} />
          ))}
        </span>
      ))}
    </span>
  );
}
