import claws from "~icons/game-icons/claw-slashes";
import recentre from "~icons/game-icons/convergence-target";
import fastForward from "~icons/game-icons/fast-forward-button";
import skip from "~icons/game-icons/next-button";
import { modelAt, nameOf } from "../../../shared/horror/models.ts";
import { Pin } from "../../board/viewport.tsx";
import { DiceRow } from "../../ui/dice.tsx";
import { Icon } from "../../ui/icon.tsx";
import type { Director } from "../director.ts";
import { OfferCard } from "./offer-card.tsx";

interface OverlayProps {
  readonly director: Director;
}

const FAST = 3;
/** How far from the middle of its square a tip begins. */
const TIP_CLEARANCE = 0.62;
/** The height in pixels of the tallest tip. */
const TIP_HEIGHT = 150;

export function Tools({ director: { controls, camera, timeline, playing } }: OverlayProps) {
  const { showsHordeReach } = controls;
  const isFast = timeline.speed.value === FAST;
  const toggleReach = () => {
    showsHordeReach.value = !showsHordeReach.value;
  };
  const toggleSpeed = () => {
    timeline.speed.value = isFast ? 1 : FAST;
  };
  return (
    <div class="tools">
      {playing.value && <Tool label="Skip" icon={skip} onClick={() => timeline.skip()} />}
      <Tool label="Horde's reach" icon={claws} pressed={showsHordeReach.value} onClick={toggleReach} />
      <Tool label="Fast" icon={fastForward} pressed={isFast} onClick={toggleSpeed} />
      <Tool label="Recentre" icon={recentre} onClick={() => camera.recentre()} />
    </div>
  );
}

interface ToolProps {
  readonly label: string;
  readonly icon: string;
  readonly pressed?: boolean;
  readonly onClick: () => void;
}

function Tool({ label, icon, pressed, onClick }: ToolProps) {
  return (
    <button type="button" class="button" aria-label={label} aria-pressed={pressed} onClick={onClick}>
      <Icon svg={icon} />
      <span class="tool-label">{label}</span>
    </button>
  );
}

export function DiceTray({ director }: OverlayProps) {
  const roll = director.roll.value;
  if (!roll?.dice) return null;
  // A new key for each roll starts its animation again.
  return (
    <div class="tray" key={roll}>
      <DiceRow dice={roll.dice} />
      <div>
        <p data-tone={roll.tone}>{roll.text}</p>
        <p class="soft">{roll.sum}</p>
      </div>
    </div>
  );
}

/** Explains the button or the square that the player is on. */
export function Tip({ director: { controls, camera, playing } }: OverlayProps) {
  const considered = controls.considered.value;
  if (considered?.detail || considered?.odds || considered?.refusal) {
    return (
      <div class="tip-corner">
        <OfferCard offer={considered} />
      </div>
    );
  }

  const [table, spot, offer] = [controls.session.table.value, controls.spot.value, controls.pointed.value];
  const model = spot && modelAt(table, spot.square);
  if (!spot || playing.value || !(offer || model)) return null;

  // The tip goes on the far side from the survivor, to leave the path or the shot in view.
  const { x, y } = spot.square;
  const top = camera.view.value.y + (y - TIP_CLEARANCE) * camera.view.value.scale;
  const bottom = camera.view.value.y + (y + TIP_CLEARANCE) * camera.view.value.scale;
  const prefersBelow =
    y > (controls.actor.value?.model.y ?? y) && bottom + TIP_HEIGHT < camera.size.value.height;
  const isBelow = prefersBelow || top < TIP_HEIGHT;
  return (
    <Pin at={{ x, y: y + (isBelow ? TIP_CLEARANCE : -TIP_CLEARANCE) }} side={isBelow ? "below" : "above"}>
      {offer ? (
        <OfferCard offer={offer} armed={controls.armed.value} />
      ) : (
        <p class="tip tip-title">{model && nameOf(table, model.id)}</p>
      )}
    </Pin>
  );
}
