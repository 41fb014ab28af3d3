import switchIcon from "~icons/game-icons/body-swapping";
import rotation from "~icons/game-icons/clockwise-rotation";
import talentIcon from "~icons/game-icons/round-star";
import { costsOf } from "../../../../shared/games/horror/state/ap.ts";
import { nameOf } from "../../../../shared/games/horror/state/ids.ts";
import { isDown, talentOf } from "../../../../shared/games/horror/state/models.ts";
import { DockFrame } from "../../../board/hud/dock.tsx";
import { Icon } from "../../../ui/display/icon.tsx";
import { Button } from "../../../ui/forms/button.tsx";
import type { Controls, ControlsProps } from "../controls/controls.ts";
import { adviceFor, hordeAdvice, textAdvice, waitingAdvice } from "../controls/guidance.ts";
import { PLAY_REST } from "../controls/horde.ts";
import { endTurnOffer, layTileOffer, offersHere, resumeOffers, takeOverOffer } from "../controls/menus.ts";
import { turnRefusal } from "../controls/moves.ts";
import { type Actor, offerKey, tileToLay } from "../controls/offer.ts";
import { talentOffers } from "../controls/talents.ts";
import { HordeActions } from "./horde-actions.tsx";
import { highlighting, OfferButton } from "./offer-button.tsx";
import { TurnSummary } from "./turn-summary.tsx";

interface ActingProps extends ControlsProps {
  readonly actor: Actor;
}

/** Under the board: whose turn it is, what they have left, and what they can do where they stand. */
export function Dock({ controls }: ControlsProps) {
  const [actor, hordeActor] = [controls.shownActor.value, controls.hordeActor.value];
  const table = controls.session.table.value;
  const seat = controls.activeSeat.value;
  const takeOvers = table.survivors.flatMap(({ id }) => takeOverOffer(table, seat, id) ?? []);
  const asText = controls.asText.value;
  return (
    <DockFrame
      acting={controls.acting.value && !controls.isBehind.value}
      sending={controls.sending}
      undo={controls.session.undo}
      turn={<TurnSummary controls={controls} />}
      advice={adviceOf(controls)}
      refusal={controls.refusal.value}
      end={(actor ? !tileToLay(actor) : hordeActor) && <EndAction controls={controls} />}
    >
      {actor &&
        !asText &&
        (tileToLay(actor) ? (
          <TileActions controls={controls} actor={actor} />
        ) : (
          <Actions controls={controls} actor={actor} />
        ))}
      {hordeActor && !asText && <HordeActions controls={controls} hordeActor={hordeActor} />}
      {actor && !tileToLay(actor) && <Switching controls={controls} actor={actor} />}
      {(controls.isBehind.value ? [] : resumeOffers(table, seat)).map((offer) => (
        <OfferButton key={offer.label} controls={controls} offer={offer} />
      ))}
      {takeOvers.map((offer) => (
        <OfferButton key={offer.label} controls={controls} offer={offer} primary />
      ))}
    </DockFrame>
  );
}

function adviceOf({ actor, hordeActor, asText, turning, aiming, isBehind, session }: Controls): string {
  if (isBehind.value) return "Pick any square to skip ahead.";
  const task = turning.value || aiming.value ? undefined : session.task?.value;
  if (task) return task;
  if (asText.value) return textAdvice(session.table.value, session.mySeat.value, actor.value);
  if (actor.value) return adviceFor(actor.value, turning.value, aiming.value);
  return hordeActor.value
    ? hordeAdvice(hordeActor.value)
    : waitingAdvice(session.table.value, session.mySeat.value);
}

function EndAction({ controls }: ControlsProps) {
  const actor = controls.shownActor.value;
  if (controls.hordeActor.value) return <OfferButton controls={controls} offer={PLAY_REST} primary />;
  return actor ? (
    <OfferButton
      controls={controls}
      offer={endTurnOffer(actor)}
      primary={actor.ap === 0 || isDown(actor.model)}
    />
  ) : null;
}

function Actions({ controls, actor }: ActingProps) {
  // Rule 53: a survivor that is down crawls on the board, and passes items from its card.
  if (isDown(actor.model)) return null;
  const snapFire = controls.snapFire.value;
  return (
    <>
      {offersHere(actor).map((offer) => (
        <OfferButton key={offerKey(offer)} controls={controls} offer={offer} />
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
      <TalentButton controls={controls} actor={actor} />
    </>
  );
}

/** A talent that needs a square is aimed on the board, as a turn is. */
function TalentButton({ controls, actor }: ActingProps) {
  const [offer] = talentOffers(actor);
  const card = talentOf(actor.table, actor.model.id);
  if (!offer || !card) return null;
  if (!offer.square) return <OfferButton controls={controls} offer={offer} />;
  const described = { label: card.name, ap: offer.ap, detail: offer.detail };
  return (
    <Button
      aria-pressed={controls.aiming.value}
      onClick={() => controls.useTalent()}
      {...highlighting(controls, described)}
    >
      <Icon svg={talentIcon} />
      {card.name}
      {offer.ap > 0 && <span class="cost">{offer.ap} AP</span>}
    </Button>
  );
}

/** For a player with several survivors still to act. */
function Switching({ controls, actor }: ActingProps) {
  const next = controls.nextActor.value;
  if (!next) return null;
  return (
    <>
      <Button onClick={() => controls.playNext()}>
        <Icon svg={switchIcon} />
        Play {nameOf(actor.table, next.model.id)}
      </Button>
      <Button onClick={() => controls.finishAll()}>All done</Button>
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
