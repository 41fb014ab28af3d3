import { useSignal } from "@preact/signals";
import { DIFFICULTY_IDS } from "../../../../shared/games/horror/content/rules.ts";
import { SCENARIO_IDS, SCENARIOS } from "../../../../shared/games/horror/content/scenarios.ts";
import { MAX_PACK_SIZE, MIN_PACK_SIZE } from "../../../../shared/games/horror/content/standard.ts";
import { DIFFICULTIES } from "../../../../shared/games/horror/packs/classic/difficulties.ts";
import { type Options as Chosen, contentFor } from "../../../../shared/games/horror/packs/options.ts";
import type { Horror } from "../../../../shared/games/horror/types.ts";
import type { OptionsProps } from "../../../board/game-view.ts";
import { Icon } from "../../../ui/display/icon.tsx";
import { Button } from "../../../ui/forms/button.tsx";
import { Select } from "../../../ui/forms/select.tsx";
import { Switch } from "../../../ui/forms/switch.tsx";
import { SCENARIO_ICONS } from "../art/theme.ts";
import "./options.css";

const minutesFor = (tiles: number) => Math.round(tiles * 2.5);

interface ChoiceProps {
  readonly options: Chosen;
  readonly disabled: boolean;
  readonly change: (changes: Partial<Chosen>) => void;
}

export function Options({ options, onChange }: OptionsProps<Horror>) {
  const disabled = !onChange;
  const change = (changes: Partial<Chosen>) => onChange?.({ ...options, ...changes });
  return (
    <section class="panel match-options" aria-labelledby="match-options">
      <h2 id="match-options">Match</h2>
      <Scenarios options={options} disabled={disabled} change={change} />
      <Select
        label="Difficulty"
        value={options.difficulty}
        choices={DIFFICULTY_IDS.map((id) => [id, DIFFICULTIES[id].name])}
        disabled={disabled}
        onChange={(difficulty) => change({ difficulty })}
      />
      <Length options={options} disabled={disabled} change={change} />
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

function Scenarios({ options, disabled, change }: ChoiceProps) {
  return (
    <div class="scenarios" role="radiogroup" aria-label="Scenario">
      {SCENARIO_IDS.map((scenario) => (
        <label key={scenario} class="scenario">
          <input
            type="radio"
            name="scenario"
            checked={options.scenario === scenario}
            disabled={disabled}
            onChange={() => change({ scenario })}
          />
          <b>{SCENARIOS[scenario].name}</b>
          <Icon svg={SCENARIO_ICONS[scenario]} />
          <span class="soft">{SCENARIOS[scenario].goal}</span>
        </label>
      ))}
    </div>
  );
}

function Length({ options, disabled, change }: ChoiceProps) {
  // The label follows the drag, but the value is sent only on release.
  const dragged = useSignal<number | undefined>(undefined);
  const tiles = dragged.value ?? options.tiles;
  const { dawn } = contentFor({ ...options, tiles }).scenario;
  const choose = (chosen: number) => {
    change({ tiles: chosen });
    dragged.value = undefined;
  };
  return (
    <div class="match-length">
      <label class="field">
        <span>
          {dawn === undefined ? "Match length" : "The night"}:{" "}
          <b>{dawn === undefined ? `${tiles} tiles` : `${dawn} rounds`}</b>, about {minutesFor(tiles)} minutes
        </span>
        <input
          type="range"
          min={MIN_PACK_SIZE}
          max={MAX_PACK_SIZE}
          value={tiles}
          disabled={disabled}
          onInput={({ currentTarget }) => {
            dragged.value = currentTarget.valueAsNumber;
          }}
          onChange={({ currentTarget }) => choose(currentTarget.valueAsNumber)}
        />
      </label>
      {!disabled && (
        <Button aria-pressed={tiles === MIN_PACK_SIZE} onClick={() => choose(MIN_PACK_SIZE)}>
          Short match
        </Button>
      )}
    </div>
  );
}
