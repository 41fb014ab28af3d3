import { isMonsterId } from "../../../../shared/games/horror/state/ids.ts";
import { isDown } from "../../../../shared/games/horror/state/models.ts";
import { survivorOf } from "../../../../shared/games/horror/state/party.ts";
import type { Table } from "../../../../shared/games/horror/state/table.ts";
import { times } from "../../../../shared/util/collections.ts";
import type { Condition } from "../art/portraits/person.ts";
import { portraitUrl } from "../art/portraits/portrait.ts";
import { type Appearance, appearanceOf } from "../art/theme.ts";
import "./portrait.css";

interface PortraitProps {
  readonly appearance: Appearance;
  readonly condition?: Condition;
}

/** It has no label, as a name and a state are always written beside it. */
export function Portrait({ appearance, condition }: PortraitProps) {
  return <img class="portrait" src={portraitUrl(appearance, condition)} alt="" draggable={false} />;
}

/** A model as it is on that table. */
export function ModelPortrait({ table, id }: { readonly table: Table; readonly id: string }) {
  return <Portrait appearance={appearanceOf(table.content, id)} condition={conditionOf(table, id)} />;
}

export function conditionOf(table: Table, id: string): Condition {
  if (isMonsterId(id)) return "well";
  const model = table.models[id];
  if (!model) return survivorOf(table, id).fate === "dead" ? "dead" : "well";
  if (isDown(model)) return "down";
  return model.wounds > 0 ? "hurt" : "well";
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
