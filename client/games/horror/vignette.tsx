import { trackOf } from "../../../shared/games/horror/rules/world/dread.ts";
import { preferences } from "../../ui/preferences.ts";
import type { ControlsProps } from "./controls/controls.ts";
import "./vignette.css";

/** Darkens the rim of the board, and closes in as Dread rises. It is CSS, so it costs the canvas no frames. */
export function Vignette({ controls }: ControlsProps) {
  const table = controls.clip.value?.after ?? controls.session.table.value;
  const track = trackOf(table);
  const share = track ? Math.min(1, table.dread / track.overrunAt) : 0;
  return <div class="vignette" data-brightness={preferences.brightness.value} style={`--dread:${share}`} />;
}
