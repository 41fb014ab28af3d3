import { numberOf } from "../../../../shared/games/hive/content/cards.ts";
import { reviewOf } from "../../../../shared/games/hive/content/house-rules.ts";
import {
  followsPreset,
  MAX_DAY_LIMIT,
  MAX_TEAMS,
  MIN_TEAMS,
  PRESETS,
  withPace,
  withPreset,
} from "../../../../shared/games/hive/content/options.ts";
import { describeTruce } from "../../../../shared/games/hive/rules/hits.ts";
import type { Hive } from "../../../../shared/games/hive/types.ts";
import { times } from "../../../../shared/util/collections.ts";
import { pluralize } from "../../../../shared/util/text.ts";
import type { OptionsProps } from "../../../board/game-view.ts";
import { Switch } from "../../../ui/forms/switch.tsx";
import { Choice } from "./choice.tsx";
import "./options.css";

const TEAM_COUNTS = times(MAX_TEAMS - MIN_TEAMS + 1, (index) => MIN_TEAMS + index);

const PACES = { live: "Live", daily: "Daily" } as const;

function switchesOf(options: Hive["options"]) {
  const { content } = reviewOf(options);
  return [
    { option: "npcs", label: "NPCs", hint: "Each gang has a follower who only Moves and Attacks." },
    {
      option: "relics",
      label: "Relics",
      hint: `The hive holds ${pluralize(numberOf(content, "relicCount"), "Relic")}, and each lends an ability.`,
    },
    {
      option: "infiltration",
      label: "Infiltrating gangs",
      hint: `A gang may land anywhere on Day ${content.infiltrationDay}, as Spyrers do.`,
    },
    { option: "truce", label: "Truce", hint: `Nobody Attacks ${describeTruce(content)}.` },
    {
      option: "quake",
      label: "Hive quake",
      hint: `After ${pluralize(content.quietDaysToQuake, "day")} without a fight, only one location is safe.`,
    },
  ] as const;
}

export function describeOptions(options: Hive["options"]): string[] {
  const preset = PRESETS.find((each) => followsPreset(options, each));
  if (preset) return [preset.name, PACES[options.pace]];
  return [
    PACES[options.pace],
    options.monster > 0 && "Monster",
    ...switchesOf(options).map(({ option, label }) => options[option] && label),
    options.dayLimit > 0 && pluralize(options.dayLimit, "day"),
  ].filter((fact) => fact !== false);
}

export function Options({ options, onChange }: OptionsProps<Hive>) {
  const change = (part: Partial<Hive["options"]>) => onChange?.({ ...options, ...part });
  return (
    <section class="column" aria-labelledby="table-options">
      <div class="wrapping-row">
        <h2 id="table-options" class="eyebrow">
          Match
        </h2>
        {!onChange && <p class="hint">You cannot change these.</p>}
      </div>
      <fieldset class="bare-fieldset column" disabled={!onChange}>
        <ul class="tiles presets" aria-label="Presets">
          {PRESETS.map((preset) => (
            <li key={preset.name}>
              <button
                type="button"
                class="tile"
                aria-pressed={followsPreset(options, preset)}
                onClick={() => change(withPreset(options, preset))}
              >
                <b>{preset.name}</b> <span class="hint">{preset.blurb}</span>
              </button>
            </li>
          ))}
        </ul>
        <div class="option-row">
          <Choice
            label="Most teams"
            values={TEAM_COUNTS}
            value={options.teams}
            show={String}
            onChange={(teams) => change({ teams })}
          />
          <Choice
            label="Pace"
            values={["live", "daily"] as const}
            value={options.pace}
            show={(pace) => PACES[pace]}
            onChange={(pace) => change(withPace(options, pace))}
          />
          <Choice
            label="Monster"
            values={[0, 5, 10] as const}
            value={options.monster}
            show={(hits) => (hits ? `${hits} Hits` : "None")}
            onChange={(monster) => change({ monster })}
          />
          <DayLimit days={options.dayLimit} onChange={(dayLimit) => change({ dayLimit })} />
        </div>
        <div class="tiles">
          {switchesOf(options).map(({ option, ...words }) => (
            <Switch
              key={option}
              {...words}
              on={options[option]}
              onChange={(on) => change({ [option]: on })}
            />
          ))}
          {options.pace === "daily" && (
            <Switch
              label="Early days"
              hint="A day ends before midnight UTC once everyone is done."
              on={options.earlyDays}
              onChange={(earlyDays) => change({ earlyDays })}
            />
          )}
        </div>
      </fieldset>
    </section>
  );
}

function DayLimit({ days, onChange }: { readonly days: number; readonly onChange: (days: number) => void }) {
  return (
    <label class="field day-limit">
      Day limit
      {/* Uncontrolled, so that a state update does not wipe a number that is half typed. */}
      <input
        key={days}
        class="input"
        type="number"
        min={0}
        max={MAX_DAY_LIMIT}
        placeholder="None"
        defaultValue={days || ""}
        onChange={({ currentTarget: field }) => field.reportValidity() && onChange(Number(field.value))}
      />
    </label>
  );
}
