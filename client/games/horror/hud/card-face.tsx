import type { ComponentChildren } from "preact";
import door from "~icons/game-icons/door";
import rubble from "~icons/game-icons/falling-rocks";
import heart from "~icons/game-icons/heart-beats";
import bulb from "~icons/game-icons/light-bulb";
import hand from "~icons/game-icons/raise-zombie";
import bell from "~icons/game-icons/ringing-bell";
import crate from "~icons/game-icons/wooden-crate";
import type { Effect } from "../../../../shared/games/horror/content/effects.ts";
import type { TurnedCard } from "../controls/cards.ts";
import "./turned-cards.css";

export const EFFECT_PICTURES: Record<Effect["type"], string> = {
  say: heart,
  oneOf: heart,
  dread: heart,
  objective: heart,
  door,
  spawn: hand,
  wake: hand,
  join: hand,
  destroy: rubble,
  collapse: rubble,
  lights: bulb,
  give: crate,
  cache: crate,
  site: bell,
};

interface CardFaceProps extends Omit<TurnedCard, "picture" | "isQuiet"> {
  readonly picture: ComponentChildren;
  readonly isQuiet?: boolean;
}

export function CardFace({ kind, heading, name, text, picture, note, isQuiet }: CardFaceProps) {
  return (
    <div class={isQuiet ? "turned-card quiet" : "turned-card"} data-kind={kind}>
      <div class="turned-face">
        <p class="turned-heading">{heading}</p>
        <div class="turned-picture">{picture}</div>
        <p class="turned-name">{name}</p>
        <p class="turned-text">
          {text.split(" · ").map((part) => (
            <span key={part}>{part}</span>
          ))}
          {note && <b>{note}</b>}
        </p>
      </div>
    </div>
  );
}
