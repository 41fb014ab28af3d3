import { useComputed } from "@preact/signals";
import { useListener } from "../../../ui/hooks.ts";
import { monsterAppearance } from "../art/theme.ts";
import type { BoardController } from "../controller.ts";
import { pursuitOf, traitOf } from "../controls/traits.ts";
import { entranceOf } from "../scene/clips.ts";
import { Portrait } from "./portrait.tsx";
import "./entrance-card.css";

/** The title card of a monster's entrance. A press or a key takes it away, and still reaches the board. */
export function EntranceCard({ controller }: { readonly controller: BoardController }) {
  const { entranceTitle, camera, controls } = controller;
  useListener(window, "pointerdown", () => entranceTitle.dismiss(), { capture: true });
  useListener(window, "keydown", () => entranceTitle.dismiss(), { capture: true });
  // It is placed once, in the half of the board that the monster is not in.
  const side = useComputed(() => {
    const middle = camera.toBoard({ x: 0, y: camera.size.peek().height / 2 });
    return (entranceTitle.shown.value?.model.y ?? 0) > middle.y + 0.5 ? "top" : "bottom";
  });
  const entrance = entranceTitle.shown.value;
  const clip = controls.clip.value;
  if (!entrance) return clip && entranceOf(clip) ? <div class="entrance-awaited" /> : null;
  const { profile, isRising } = entrance;
  return (
    // `narrate` tells a screen reader of its coming, and the text board lists what it does.
    <div class="entrance" data-side={side} aria-hidden="true" style={{ "--monster": profile.look.colour }}>
      <Portrait appearance={monsterAppearance(profile)} />
      <div>
        <p class="entrance-lead">{isRising ? "It rises again" : "It has found you"}</p>
        <p class="entrance-name">{profile.name}</p>
        <p class="entrance-trait">{(traitOf(profile) ?? pursuitOf(profile)).text}.</p>
      </div>
    </div>
  );
}
