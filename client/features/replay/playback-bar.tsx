import type { ComponentChildren } from "preact";
import toStart from "~icons/game-icons/fast-backward-button";
import toEnd from "~icons/game-icons/fast-forward-button";
import next from "~icons/game-icons/next-button";
import pause from "~icons/game-icons/pause-button";
import play from "~icons/game-icons/play-button";
import previous from "~icons/game-icons/previous-button";
import { getOwn } from "../../../shared/util/collections.ts";
import { Icon } from "../../ui/display/icon.tsx";
import { Button } from "../../ui/forms/button.tsx";
import { useListener } from "../../ui/hooks.ts";
import { useKey } from "../../ui/input/keys.ts";
import type { ReplayPlayer } from "./player.ts";
import "./playback-bar.css";

const TOP_SPEED = 4;

const KEYS: Readonly<Record<string, (player: ReplayPlayer) => void>> = {
  " ": (player) => player.toggle(),
  ArrowLeft: (player) => player.step(-1),
  ArrowRight: (player) => player.step(1),
  Home: (player) => player.goTo(1),
  End: (player) => player.goTo(player.last),
};

function useKeys(player: ReplayPlayer): void {
  // Only listed here, as they have to be heard before the board hears them.
  useKey("Space", "Play or pause", undefined);
  useKey("← →", "Step back or forward", undefined);
  useKey("Home End", "Go to the start or the end", undefined);
  function onKey(event: KeyboardEvent) {
    const act = getOwn(KEYS, event.key);
    const presses =
      event.key === " " && event.target instanceof Element && event.target.matches("button, summary");
    if (!act || presses || event.altKey || event.ctrlKey || event.metaKey) return;
    if (event.target instanceof Element && event.target.closest('dialog, input[type="text"], select')) return;
    // Neither the board nor the scrubber is to act on it as well.
    event.preventDefault();
    event.stopPropagation();
    act(player);
  }
  useListener(window, "keydown", onKey, { capture: true });
}

interface PlaybackBarProps {
  readonly player: ReplayPlayer;
  /** Comes after the scrubber. */
  readonly children?: ComponentChildren;
}

/** Play, pause, step and scrub, by pointer or by key. */
export function PlaybackBar({ player, children }: PlaybackBarProps) {
  useKeys(player);
  const { last, speed } = player;
  const [moment, playing] = [player.moment.value, player.playing.value];
  const cycleSpeed = () => {
    speed.value = speed.value < TOP_SPEED ? speed.value * 2 : 1;
  };
  return (
    <section class="transport" aria-label="Replay controls">
      <div class="transport-buttons">
        <StepButton label="To the start" hint="Home" icon={toStart} player={player} by={-last} />
        <StepButton label="Step back" hint="Left" icon={previous} player={player} by={-1} />
        <Button primary title="Space" onClick={() => player.toggle()}>
          <Icon svg={playing ? pause : play} label={playing ? "Pause" : "Play"} />
        </Button>
        <StepButton label="Step forward" hint="Right" icon={next} player={player} by={1} />
        <StepButton label="To the end" hint="End" icon={toEnd} player={player} by={last} />
        <Button quiet title="Replay speed" data-repeatable onClick={cycleSpeed}>
          <span class="visually-hidden">Replay speed</span> {speed.value}×
        </Button>
      </div>
      <input
        type="range"
        aria-label="Moment"
        aria-valuetext={`Action ${moment} of ${last}`}
        min={1}
        max={last}
        value={moment}
        onInput={(event) => player.goTo(event.currentTarget.valueAsNumber)}
      />
      <span class="transport-count soft">
        {moment} / {last}
      </span>
      {children}
    </section>
  );
}

interface StepButtonProps {
  readonly label: string;
  /** Its key. */
  readonly hint: string;
  readonly icon: string;
  readonly player: ReplayPlayer;
  /** How many actions it steps, back if negative. */
  readonly by: number;
}

/** At the limit it stays enabled, so as to keep the focus. */
function StepButton({ label, hint, icon, player, by }: StepButtonProps) {
  return (
    <Button
      quiet
      title={`${label} (${hint})`}
      aria-disabled={player.moment.value === (by < 0 ? 1 : player.last)}
      data-repeatable
      onClick={() => player.step(by)}
    >
      <Icon svg={icon} label={label} />
    </Button>
  );
}
