import rotation from "~icons/game-icons/clockwise-rotation";
import { costsOf } from "../../../../shared/games/horror/state/models.ts";
import { DockFrame } from "../../../board/hud/dock.tsx";
import { Icon } from "../../../ui/display/icon.tsx";
import { Button } from "../../../ui/forms/button.tsx";
import type { Controls, ControlsProps } from "../controls/controls.ts";
import { adviceFor, hordeAdvice, textAdvice, waitingAdvice } from "../controls/guidance.ts";
import { PLAY_REST } from "../controls/horde.ts";
import { endTurnOffer, layTileOffer, offersHere, takeOverOffer } from "../controls/menus.ts";
import { turnRefusal } from "../controls/moves.ts";
import type { Actor } from "../controls/offer.ts";
import { HordeActions } from "./horde-actions.tsx";
import { OfferButton } from "./offer-button.tsx";
import { TurnSummary } from "./turn-summary.tsx";

interface ActingProps extends ControlsProps {
  readonly actor: Actor;
}

/** Under the board: whose turn it is, what they have left, and what they can do where they stand. */
export function Dock({ controls }: ControlsProps) {
  const [actor, hordeActor] = [controls.actor.value, controls.hordeActor.value];
  const table = controls.session.table.value;
  const seat = controls.activeSeat.value;
  const takeOvers = table.survivors.flatMap(({ id }) => takeOverOffer(table, seat, id) ?? []);
  const asText = controls.asText.value;
  return (
    <DockFrame
      acting={controls.acting.value}
      sending={controls.sending}
      undo={controls.session.undo}
      turn={<TurnSummary controls={controls} />}
      advice={adviceOf(controls)}
      refusal={controls.refusal.value}
      end={controls.acting.value && !table.drawn && <EndAction controls={controls} />}
    >
      {actor &&
        !asText &&
        (table.drawn ? (
          <TileActions controls={controls} actor={actor} />
        ) : (
          <Actions controls={controls} actor={actor} />
        ))}
      {hordeActor && !asText && <HordeActions controls={controls} hordeActor={hordeActor} />}
      {takeOvers.map((offer) => (
        <OfferButton key={offer.label} controls={controls} offer={offer} primary />
      ))}
    </DockFrame>
  );
}

function adviceOf({ actor, hordeActor, asText, turning, session }: Controls): string {
  if (asText.value) return textAdvice(session.table.value, session.mySeat.value);
  if (actor.value) return adviceFor(actor.value, turning.value);
  return hordeActor.value
    ? hordeAdvice(hordeActor.value)
    : waitingAdvice(session.table.value, session.mySeat.value);
}

function EndAction({ controls }: ControlsProps) {
  const actor = controls.actor.value;
  if (controls.hordeActor.value) return <OfferButton controls={controls} offer={PLAY_REST} primary />;
  return actor ? (
    <OfferButton controls={controls} offer={endTurnOffer(actor)} primary={actor.ap === 0} />
  ) : null;
}

function Actions({ controls, actor }: ActingProps) {
  const snapFire = controls.snapFire.value;
  return (
    <>
      {offersHere(actor).map((offer) => (
        <OfferButton key={JSON.stringify(offer.intent)} controls={controls} offer={offer} />
      ))}
      <Button
        aria-pressed={controls.turning.value}
        aria-disabled={turnRefusal(actor) !== undefined}
        onClick={() => controls.toggleTurning()}
      >
        <Icon svg={rotation} />
        Turn
        <span class="cost">{costsOf(actor.table, actor.model.id).turn} AP</span>
      </Button>
      {snapFire && <OfferButton controls={controls} offer={snapFire} />}
    </>
  );
}

function TileActions({ controls, actor }: ActingProps) {
  const tile = controls.floatingTile.value;
  const canTurn = controls.tileChoices.value.length > 1;
  return (
    <>
      <Button data-repeatable disabled={!canTurn} onClick={() => controls.turnTile()}>
        <Icon svg={rotation} />
        {canTurn ? "Turn tile" : "It fits only this way"}
      </Button>
      {tile && <OfferButton controls={controls} offer={layTileOffer(actor, tile.turns)} primary />}
    </>
  );
}
