import rotation from "~icons/game-icons/clockwise-rotation";
import { budgetOf, nameOf, seatOf, survivorProfile } from "../../../shared/horror/models.ts";
import { DockFrame, NoTurn, Turn } from "../../board/hud/dock.tsx";
import { Icon } from "../../ui/icon.tsx";
import { lookOf } from "../looks.ts";
import { snapFireOffer } from "../play/combat.ts";
import type { Controls } from "../play/controls.ts";
import { adviceFor } from "../play/guidance.ts";
import { endTurnOffer, layTileOffer, offersHere, takeOverOffer } from "../play/menus.ts";
import type { Actor } from "../play/offer.ts";
import { OfferButton } from "./offer-button.tsx";
import { Pips, Portrait } from "./portrait.tsx";

interface DockProps {
  readonly controls: Controls;
}

interface ActingProps extends DockProps {
  readonly actor: Actor;
}

/** Under the board: whose turn it is, what they have left, and what they can do where they stand. */
export function Dock({ controls }: DockProps) {
  const actor = controls.actor.value;
  const table = controls.session.table.value;
  const mySeat = controls.session.mySeat.value;
  const takeOvers = table.survivors.flatMap(({ id }) => takeOverOffer(table, mySeat, id) ?? []);
  const advice = actor
    ? adviceFor(actor, controls.turning.value)
    : "Pick any model to see its card and what it sees.";
  return (
    <DockFrame
      acting={actor !== undefined}
      sending={controls.sending}
      undo={controls.session.undo}
      turn={<TurnSummary controls={controls} />}
      advice={advice}
      refusal={controls.refusal.value}
      end={
        actor &&
        !table.drawn && (
          <OfferButton controls={controls} offer={endTurnOffer(actor)} primary={actor.ap === 0} />
        )
      }
    >
      {actor &&
        (table.drawn ? (
          <TileActions controls={controls} actor={actor} />
        ) : (
          <Actions controls={controls} actor={actor} />
        ))}
      {takeOvers.map((offer) => (
        <OfferButton key={offer.label} controls={controls} offer={offer} primary />
      ))}
    </DockFrame>
  );
}

function TurnSummary({ controls }: DockProps) {
  const { session, actor, considered, pointed } = controls;
  const table = session.table.value;
  const model = table.turn && table.models[table.turn.model];
  if (!table.turn || !model) return <NoTurn />;
  const player = session.seats.value[seatOf(table, model.id) ?? -1];
  const offer = considered.value ?? pointed.value;
  return (
    <Turn
      portrait={<Portrait look={lookOf(model)} />}
      whose={actor.value ? "Your turn" : `${player?.name ?? "The Horde"} is playing`}
      name={nameOf(table, model.id)}
    >
      <b>{table.turn.ap} AP</b>
      <Pips
        kind="ap"
        left={table.turn.ap}
        most={budgetOf(table, model)}
        spending={offer?.refusal ? 0 : offer?.ap}
      />
    </Turn>
  );
}

function Actions({ controls, actor }: ActingProps) {
  const gun = controls.gunOf(actor.model.id);
  const { turning } = controls;
  const toggleTurning = () => {
    turning.value = !turning.value;
  };
  return (
    <>
      {offersHere(actor).map((offer) => (
        <OfferButton key={JSON.stringify(offer.intents)} controls={controls} offer={offer} />
      ))}
      <button type="button" class="button" aria-pressed={turning.value} onClick={toggleTurning}>
        <Icon svg={rotation} />
        Turn
        <span class="cost">{survivorProfile(actor.table, actor.model.id).costs.turn} AP</span>
      </button>
      {gun && !gun.jammed && <OfferButton controls={controls} offer={snapFireOffer(actor, gun)} />}
    </>
  );
}

function TileActions({ controls, actor }: ActingProps) {
  const tile = controls.floatingTile.value;
  const canTurn = controls.tileChoices.value.length > 1;
  return (
    <>
      <button type="button" class="button" disabled={!canTurn} onClick={() => controls.turnTile()}>
        <Icon svg={rotation} />
        {canTurn ? "Turn tile" : "It fits only this way"}
      </button>
      {tile && <OfferButton controls={controls} offer={layTileOffer(actor, tile.turns)} primary />}
    </>
  );
}
