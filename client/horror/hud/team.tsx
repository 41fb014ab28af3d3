import { itemsOf } from "../../../shared/horror/inventory.ts";
import { survivorProfile } from "../../../shared/horror/models.ts";
import type { Survivor } from "../../../shared/horror/table.ts";
import { Icon } from "../../ui/icon.tsx";
import { ITEM_ICONS, survivorLook } from "../looks.ts";
import type { Controls } from "../play/controls.ts";

import { Pips, Portrait } from "./portrait.tsx";

export const FATES: Record<Survivor["fate"], string> = {
  inside: "Still inside",
  escaped: "Escaped",
  dead: "Dead",
};

export function Team({ controls }: { readonly controls: Controls }) {
  const {
    seats,
    table: { value: table },
  } = controls.session;
  return (
    <ul class="team" aria-label="Survivors">
      {table.survivors.map(({ id, seat, fate }) => {
        const { name, wounds } = survivorProfile(table, id);
        const model = table.models[id];
        const player = seats.value[seat];
        const hasKey = itemsOf(table, id).some((item) => item.kind === "keyCard");
        return (
          <li key={id}>
            <button
              type="button"
              class="teammate"
              disabled={!model}
              aria-pressed={controls.selected.value?.id === id}
              onClick={() => controls.inspect(id)}
            >
              <Portrait look={survivorLook(id)} />
              <b>
                {name}{" "}
                <span class="key-card">
                  {hasKey && <Icon svg={ITEM_ICONS.keyCard} label="has the key card" />}
                </span>
              </b>
              <span class="teammate-player soft">
                {player?.name}
                {player?.online === false && " (away)"}
              </span>
              {model ? (
                <Pips kind="wounds" left={wounds - model.wounds} most={wounds} />
              ) : (
                <span>{FATES[fate]}</span>
              )}
            </button>
          </li>
        );
      })}
    </ul>
  );
}
