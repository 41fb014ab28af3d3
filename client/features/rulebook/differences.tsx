import rulebook from "~icons/game-icons/open-book";
import type { Difference } from "../../../shared/engine/house-rules.ts";
import { Icon } from "../../ui/display/icon.tsx";
import { RuleLink } from "../../ui/display/rule-link.tsx";
import { Button } from "../../ui/forms/button.tsx";
import "./differences.css";

/** Each way in which a table departs from the rulebook, with a link to its rule. */
export function Differences({ differences }: { readonly differences: readonly Difference[] }) {
  return (
    <ul class="differences">
      {differences.map(({ rule, text }, index) => (
        <li key={index}>
          <RuleLink rule={rule} word="Rule" />, {text}
        </li>
      ))}
    </ul>
  );
}

interface RulesButtonProps {
  /** How many house rules the match has. */
  readonly differences: number;
  readonly onClick: () => void;
}

/** Opens the rulebook, which begins with the house rules. */
export function RulesButton({ differences, onClick }: RulesButtonProps) {
  const label = differences > 0 ? "House rules" : "Rules";
  return (
    <Button
      quiet
      class="rules-button"
      aria-label={differences > 0 ? `${label} ${differences}` : label}
      onClick={onClick}
    >
      <Icon svg={rulebook} /> <span class="rules-button-label">{label}</span>{" "}
      {differences > 0 && <span class="difference-count">{differences}</span>}
    </Button>
  );
}
