import type { TableSettings } from "../../../shared/protocol/match.ts";
import { pluralize } from "../../../shared/util/text.ts";
import type { MatchSession } from "../../net/match-session.ts";
import { Select } from "../../ui/forms/select.tsx";
import { Switch } from "../../ui/forms/switch.tsx";
import { useMatch } from "./context.ts";
import "./settings.css";

const SWITCHES = {
  listed: { label: "Public", hint: "Anyone can find this table in the lobby. Otherwise it is by link only." },
  spectators: { label: "Spectators", hint: "Others may watch once the match has started." },
  undo: {
    label: "Undo",
    hint: "Players may take their own actions back, as far as the last roll, draw or other player's action.",
  },
};

const CLOCKS = [
  ["none", "None"],
  ["turn", "A time per turn"],
  ["day", "A day per turn"],
] as const;

const CLOCK_HINTS: Record<TableSettings["clock"], string> = {
  none: "Nobody is timed, but a player who keeps the others waiting can be given two minutes.",
  turn: "A turn that runs over draws on the player's reserve, and ends when that is gone too.",
  day: "A turn that is not finished within a day ends by itself.",
};

const TIMES = [
  { setting: "turnSeconds", label: "Time per turn", seconds: [30, 60, 90, 120, 180, 300, 600] },
  { setting: "reserveSeconds", label: "Reserve", seconds: [0, 60, 120, 300, 600, 1200, 1800] },
] as const;

/** What the host chooses for any game. A game that is played by the day has no use for a clock. */
export function Settings({ daily }: { readonly daily: boolean }) {
  return (
    <section class="settings" aria-labelledby="settings">
      <h2 id="settings" class="eyebrow">
        Table
      </h2>
      {!daily && <ClockSettings />}
      <SettingSwitch setting="listed" />
      <SettingSwitch setting="spectators" />
      <SettingSwitch setting="undo" />
    </section>
  );
}

/** What has been chosen in `Settings`, as a few words each. */
export function describeSettings(settings: TableSettings, daily: boolean): string[] {
  const clocks = { none: "No clock", turn: `${inWords(settings.turnSeconds)} a turn`, day: "A day a turn" };
  return [
    !daily && clocks[settings.clock],
    settings.listed ? "Public" : "By link only",
    !settings.spectators && "No spectators",
    !settings.undo && "No undo",
  ].filter((fact) => fact !== false);
}

export function SettingSwitch({ setting }: { readonly setting: keyof typeof SWITCHES }) {
  const { session } = useMatch();
  return (
    <Switch
      {...SWITCHES[setting]}
      on={session.settings.shown.value[setting]}
      disabled={!session.isHost.value}
      onChange={(on) => change(session, { [setting]: on })}
    />
  );
}

function ClockSettings() {
  const { session } = useMatch();
  const settings = session.settings.shown.value;
  const disabled = !session.isHost.value;
  return (
    <div class="settings-clock">
      <Select
        label="Clock"
        value={settings.clock}
        choices={CLOCKS}
        disabled={disabled}
        onChange={(clock) => change(session, { clock })}
      />
      {settings.clock === "turn" &&
        TIMES.map(({ setting, label, seconds }) => (
          <Select
            key={setting}
            label={label}
            value={settings[setting]}
            choices={durations([...seconds, settings[setting]])}
            disabled={disabled}
            onChange={(chosen) => change(session, { [setting]: chosen })}
          />
        ))}
      <p class="hint">{CLOCK_HINTS[settings.clock]}</p>
    </div>
  );
}

function change({ settings }: MatchSession, changes: Partial<TableSettings>): void {
  settings.change({ ...settings.shown.peek(), ...changes });
}

function durations(seconds: readonly number[]): [number, string][] {
  return [...new Set(seconds)].sort((a, b) => a - b).map((each) => [each, inWords(each)]);
}

function inWords(seconds: number): string {
  if (seconds === 0) return "None";
  return seconds % 60 === 0 ? pluralize(seconds / 60, "minute") : pluralize(seconds, "second");
}
