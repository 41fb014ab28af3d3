import { CardDialog } from "../../ui/dialogs/dialog.tsx";
import { Button } from "../../ui/forms/button.tsx";
import { Select } from "../../ui/forms/select.tsx";
import { Switch } from "../../ui/forms/switch.tsx";
import { preferences } from "../../ui/preferences.ts";
import "./settings-dialog.css";

const SPEEDS = [
  [1, "Normal"],
  [2, "Twice as fast"],
  [3, "Three times as fast"],
] as const;

const MOTIONS = [
  ["system", "As this device is set"],
  ["reduced", "Reduced"],
  ["full", "Full"],
] as const;

const BRIGHTNESSES = [
  ["dark", "Dark"],
  ["dim", "Brighter"],
  ["bright", "Brightest"],
] as const;

interface SettingsDialogProps {
  readonly onKeys: () => void;
  readonly onClose: () => void;
}

export function SettingsDialog({ onKeys, onClose }: SettingsDialogProps) {
  const { speed, motion, brightness, muted, ambience, textBoard, letterKeys } = preferences;
  return (
    <CardDialog title="Settings" class="preferences" onClose={onClose}>
      <Select
        label="Animation speed"
        value={speed.value}
        choices={SPEEDS}
        onChange={(to) => (speed.value = to)}
      />
      <Select label="Motion" value={motion.value} choices={MOTIONS} onChange={(to) => (motion.value = to)} />
      <Select
        label="Brightness of unlit rooms"
        value={brightness.value}
        choices={BRIGHTNESSES}
        onChange={(to) => (brightness.value = to)}
      />
      <Switch
        label="Sound"
        hint="The board's sounds, and a bell when it is your turn."
        on={!muted.value}
        onChange={(on) => (muted.value = !on)}
      />
      <Switch
        label="Background sound"
        hint="In Survival Horror, a low drone that tightens as the danger grows."
        on={ambience.value}
        onChange={(on) => (ambience.value = on)}
      />
      <Switch
        label="Text board"
        hint="The board as lists and buttons, in place of the picture."
        on={textBoard.value}
        onChange={(on) => (textBoard.value = on)}
      />
      <Switch
        label="Single-key shortcuts"
        hint="Such as M to mute. Speech input can press them by mistake."
        on={letterKeys.value}
        onChange={(on) => (letterKeys.value = on)}
      />
      <Button onClick={onKeys}>List the keys</Button>
    </CardDialog>
  );
}
