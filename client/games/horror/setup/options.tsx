import { useSignal } from "@preact/signals";
import type { Pack } from "../../../../shared/games/horror/content/pack.ts";
import { DIFFICULTY_IDS } from "../../../../shared/games/horror/content/rules.ts";
import { minutesFor } from "../../../../shared/games/horror/listings.ts";
import {
  type Options as Chosen,
  contentFor,
  MAX_LENGTH,
  MIN_LENGTH,
} from "../../../../shared/games/horror/packs/options.ts";
import type { Horror } from "../../../../shared/games/horror/types.ts";
import { capitalised, pluralize } from "../../../../shared/util/text.ts";
import type { OptionsProps, SetupProps } from "../../../board/game-view.ts";
import { Button } from "../../../ui/forms/button.tsx";
import { Select } from "../../../ui/forms/select.tsx";
import { Switch } from "../../../ui/forms/switch.tsx";
import "./options.css";

interface ChoiceProps extends SetupProps<Horror> {
  readonly disabled: boolean;
  readonly change: (changes: Partial<Chosen>) => void;
}

export function describeOptions(options: Chosen, pack?: Pack): string[] {
  return [
    capitalised(options.difficulty),
    describeLength(options, pack),
    options.hordeSeat && "A player is the Horde",
  ].filter((fact) => typeof fact === "string");
}

export function Options({ options, pack, onChange }: OptionsProps<Horror>) {
  const disabled = !onChange;
  const change = (changes: Partial<Chosen>) => onChange?.({ ...options, ...changes });
  return (
    <section class="match-options" aria-labelledby="match-options">
      <h2 id="match-options" class="eyebrow">
        Match
      </h2>
      <Select
        label="Difficulty"
        value={options.difficulty}
        choices={DIFFICULTY_IDS.map((id) => [id, capitalised(id)])}
        disabled={disabled}
        onChange={(difficulty) => change({ difficulty })}
      />
      <Length options={options} pack={pack} disabled={disabled} change={change} />
      <Switch
        label="A player runs the Horde"
        hint="One seat moves the monsters, and wins if the survivors lose. Otherwise the Horde plays itself."
        on={options.hordeSeat}
        disabled={disabled}
        onChange={(hordeSeat) => change({ hordeSeat })}
      />
    </section>
  );
}

/** What a length comes to in the chosen mission. Undefined if it has neither tiles to draw nor a night to last. */
function describeLength(options: Chosen, pack?: Pack): string | undefined {
  const { map, objectives } = contentFor(options, pack).mission;
  if (map.pack) return pluralize(map.pack.size, "tile");
  const night = objectives.find((objective) => objective.type === "last");
  return night && pluralize(night.rounds, "round");
}

function Length({ options, pack, disabled, change }: ChoiceProps) {
  // The label follows the drag, but the value is sent only on release.
  const dragged = useSignal<number | undefined>(undefined);
  const tiles = dragged.value ?? options.tiles;
  const describe = (length: number) => describeLength({ ...options, tiles: length }, pack);
  if (describe(MIN_LENGTH) === describe(MAX_LENGTH)) return null;
  const minutes = minutesFor({ ...options, tiles }, pack);
  const choose = (chosen: number) => {
    change({ tiles: chosen });
    dragged.value = undefined;
  };
  return (
    <div class="match-length">
      <label class="field">
        <span>
          Match length: <b>{describe(tiles)}</b>
          {minutes !== undefined && `, about ${minutes} minutes`}
        </span>
        <input
          type="range"
          min={MIN_LENGTH}
          max={MAX_LENGTH}
          value={tiles}
          aria-valuetext={describe(tiles)}
          disabled={disabled}
          onInput={({ currentTarget }) => {
            dragged.value = currentTarget.valueAsNumber;
          }}
          onChange={({ currentTarget }) => choose(currentTarget.valueAsNumber)}
        />
      </label>
      {!disabled && (
        <Button aria-pressed={tiles === MIN_LENGTH} onClick={() => choose(MIN_LENGTH)}>
          Short match
        </Button>
      )}
    </div>
  );
}
