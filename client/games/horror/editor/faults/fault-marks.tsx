import hazard from "~icons/game-icons/hazard-sign";
import type { Fault } from "../../../../../shared/games/horror/validation/fault.ts";
import { pluralize } from "../../../../../shared/util/text.ts";
import { Icon } from "../../../../ui/display/icon.tsx";
import "./fault-marks.css";

/** For under a field. `id` is for that field's `aria-describedby`. */
export function FaultMessages({ faults, id }: { readonly faults: readonly Fault[]; readonly id?: string }) {
  if (faults.length === 0) return null;
  return (
    <ul id={id} class="fault-messages error-text">
      {[...new Set(faults.map(({ message }) => message))].map((message) => (
        <li key={message}>
          <Icon svg={hazard} /> {message}
        </li>
      ))}
    </ul>
  );
}

export function FaultCount({ count }: { readonly count: number }) {
  if (count === 0) return null;
  return (
    <span class="fault-count" role="img" aria-label={pluralize(count, "fault")}>
      {count}
    </span>
  );
}
