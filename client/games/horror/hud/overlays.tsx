import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { nameOf } from "../../../../shared/games/horror/state/ids.ts";
import { isMonster, isShape, modelAt, monsterProfile } from "../../../../shared/games/horror/state/models.ts";
import type { Model } from "../../../../shared/games/horror/state/table.ts";
import { boundsOf, inflate, type Rect } from "../../../board/geometry.ts";
import { type Camera, toScreen } from "../../../board/viewport/camera.ts";
import { DiceRow } from "../../../ui/display/dice.tsx";
import { Icon } from "../../../ui/display/icon.tsx";
import { RefusalText } from "../../../ui/display/rule-link.tsx";
import { iconOf } from "../art/theme.ts";
import type { BoardController } from "../controller.ts";
import { darknessNote, omenOn } from "../controls/labels.ts";
import { type Actor, type Chance, type Offer, percent } from "../controls/offer.ts";
import { dangerOf, hasOutlook, intentionLine } from "../controls/outlook.ts";
import { gunIn, gunOddsOn } from "../controls/shots.ts";
import { traitOf } from "../controls/traits.ts";
import { edgeCentre, squareBounds } from "../layout.ts";
import { placeTip, riseClear, type Subject, useSize } from "./placement.ts";

interface OfferCardProps {
  readonly offer: Offer;
  readonly armed: boolean;
  readonly children?: ComponentChildren;
}

/** What an offer would do, cost and risk; or why it cannot be taken. */
function OfferCard({ offer, armed, children }: OfferCardProps) {
  return (
    <div class="tip" role="tooltip">
      <p class="tip-title">
        {offer.label}
        {!offer.refusal && offer.ap > 0 && <span class="cost">{offer.ap} AP</span>}
        {offer.threat !== undefined && <span class="cost">{offer.threat} Threat</span>}
        {offer.dread && <span class="cost cost-dread">+{offer.dread} Dread</span>}
      </p>
      {offer.refusal && (
        <p class="warning">
          <RefusalText refusal={offer.refusal} />
        </p>
      )}
      {offer.detail && <p class="soft">{offer.detail}</p>}
      {offer.odds && <Odds odds={offer.odds} />}
      {offer.warning && <p class="warning">{offer.warning}</p>}
      {children}
      {armed && <p class="tip-confirm">Tap again to do it</p>}
    </div>
  );
}

function Odds({ odds }: { readonly odds: readonly Chance[] }) {
  return (
    <div class="odds">
      <div class="odds-bar">
        {odds.map(({ outcome, chance, tone }) => (
          <i key={outcome} data-tone={tone} style={{ flexGrow: chance }} />
        ))}
      </div>
      <p>
        {odds.map(({ outcome, chance, tone }) => (
          <span key={outcome} data-tone={tone}>
            {outcome} <b>{percent(chance)}</b>
          </span>
        ))}
      </p>
    </div>
  );
}

interface GunsProps {
  readonly actor: Actor;
  readonly target: Model;
  readonly offer: Offer;
}

/** Every gun's odds, with a mark on the one that the offer fires. A single gun's are the offer's own. */
function Guns({ actor, target, offer }: GunsProps) {
  const guns = gunOddsOn(actor, target, gunIn(offer));
  if (guns.length < 2 || guns.every(({ chance }) => chance === undefined)) return null;
  return (
    <ul class="gun-odds">
      {guns.map(({ item, card, chance, note }) => (
        <li key={item.id} aria-current={item.id === gunIn(offer)}>
          <Icon svg={iconOf(card)} />
          {card.name}
          <span>{note}</span>
          <b>{chance === undefined ? "–" : percent(chance)}</b>
        </li>
      ))}
    </ul>
  );
}

interface OverlayProps {
  readonly controller: BoardController;
}

/** In squares, around what a tip is about. In Turn mode that takes in the arrows. */
const TIP_CLEARANCE = { usual: 0.22, turning: 1 };

/** At the foot of the board, or as far above it as leaves both sides of the roll in view. */
export function DiceTray({ controller: { roll: latest, controls, camera } }: OverlayProps) {
  const element = useRef<HTMLDivElement>(null);
  const size = useSize(element);
  const roll = latest.value;
  if (!roll?.dice) return null;
  const sides = roll.sides.map((side) =>
    toScreen(inflate(squareBounds(side), TIP_CLEARANCE.usual), camera.view.value),
  );
  const translate = `0 ${-riseClear(size, camera.size.value, sides)}px`;
  // It might lie over the spot that waits for a second tap. Unmounting it would replay the roll afterwards.
  const visibility = controls.armed.value ? "hidden" : undefined;
  // A new key for each roll starts its animation again.
  return (
    <div class="tip tray" key={roll} ref={element} style={{ visibility, translate }}>
      <DiceRow dice={roll.dice} />
      <div>
        <p data-tone={roll.tone}>{roll.text}</p>
        <p class="soft">{roll.sum}</p>
      </div>
    </div>
  );
}

/** Explains the button or the square that the player is on. */
export function Tip({ controller: { controls, camera } }: OverlayProps) {
  const highlighted = controls.highlighted.value;
  if (highlighted?.detail || highlighted?.odds || highlighted?.refusal || highlighted?.warning) {
    return (
      <div class="tip-corner">
        <OfferCard offer={highlighted} armed={false} />
      </div>
    );
  }

  const [table, spot, offer] = [controls.session.table.value, controls.spot.value, controls.pointed.value];
  const model = spot && !controls.turning.value && modelAt(table, spot.square);
  const name = spot && (model ? nameOf(table, model.id) : omenOn(table, spot.square));
  if (!spot || controls.isWatching.value || !(offer || name)) return null;

  const mover = controls.mover.value;
  const at = spot.door ? edgeCentre(spot.door) : spot.square;
  const pointedArea = inflate(squareBounds(at), TIP_CLEARANCE.usual);
  const target =
    mover && controls.turning.value
      ? boundsOf([pointedArea, inflate(squareBounds(mover), TIP_CLEARANCE.turning)])
      : pointedArea;
  const actor = controls.actor.value;
  const monster = model && isMonster(model) ? model : undefined;
  const trait = monster && !isShape(table, monster) && traitOf(monsterProfile(table, monster.kind));
  const darkness = monster && darknessNote(table, monster);
  const danger = actor && offer && dangerOf(actor, offer);
  const intention = monster && hasOutlook(table) && intentionLine(table, monster);
  const source = squareBounds(offer && mover ? mover : at);
  const pieces = Object.values(table.models).map(squareBounds);
  return (
    <Beside camera={camera} subject={{ target, source, pieces }}>
      {offer ? (
        <OfferCard offer={offer} armed={controls.armed.value}>
          {actor && monster && <Guns actor={actor} target={monster} offer={offer} />}
          {danger && <p class="warning">{danger}</p>}
          {darkness && <p class="soft">{darkness}</p>}
          {trait && <p class="soft">{trait.text}.</p>}
          {intention && <p class="tip-intention">{intention}</p>}
          {(offer.aim || model) && <p class="tip-hint soft">Right-click for its card</p>}
        </OfferCard>
      ) : (
        <div class="tip">
          <p class="tip-title">{name}</p>
          {darkness && <p class="soft">{darkness}</p>}
          {intention && <p class="tip-intention">{intention}</p>}
        </div>
      )}
    </Beside>
  );
}

interface BesideProps {
  readonly camera: Camera;
  /** In board units. */
  readonly subject: Subject;
  readonly children: ComponentChildren;
}

/** Measures its children before they are painted, and puts them clear of the target. */
function Beside({ camera, subject: { target, source, pieces }, children }: BesideProps) {
  const element = useRef<HTMLDivElement>(null);
  const size = useSize(element);
  const onScreen = (area: Rect) => toScreen(area, camera.view.value);
  const corner = placeTip(size, camera.size.value, {
    target: onScreen(target),
    source: onScreen(source),
    pieces: pieces.map(onScreen),
  });
  return (
    <div class="tip-beside" ref={element} style={{ translate: `${corner.x}px ${corner.y}px` }}>
      {children}
    </div>
  );
}
