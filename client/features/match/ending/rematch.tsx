import { useLocation } from "preact-iso/router";
import { matchPath } from "../../../../shared/protocol/codes.ts";
import type { MatchView, RematchOffer } from "../../../../shared/protocol/match.ts";
import { closedRefusal } from "../../../../shared/protocol/match.ts";
import { formatList } from "../../../../shared/util/text.ts";
import { Button } from "../../../ui/forms/button.tsx";
import { useMatch } from "../context.ts";
import "./rematch.css";

/** On a finished match: how the offer of a rematch stands, and what this player can do about it. */
export function Rematch() {
  const { session, view } = useMatch();
  const { offer } = view;
  const mySeat = session.mySeat.value;
  const refusal = view.seats[mySeat ?? -1]?.rematchRefusal;
  const words = refusal ?? (offer && describeOffer(view, offer, mySeat));
  return (
    <span class="rematch">
      <span class="rematch-status" role="status">
        {words}
      </span>
      {!refusal && <RematchActions />}
    </span>
  );
}

function RematchActions() {
  const { session, view } = useMatch();
  const { offer, rematch } = view;
  const { route } = useLocation();
  const mySeat = session.mySeat.value;
  async function play() {
    const code = await session.rematch();
    if (code) route(matchPath(code));
  }
  const playButton = (label: string) => (
    <Button primary onClick={play}>
      {label}
    </Button>
  );
  const declineButton = (label: string) => (
    <Button onClick={() => session.tryRequest("declineRematch", {})}>{label}</Button>
  );
  const link = (code: string, label: string) => (
    <a class="button button-primary" href={matchPath(code)}>
      {label}
    </a>
  );

  if (!rematch) return mySeat === undefined ? null : playButton("Rematch");
  if (!offer) return null;
  if (mySeat === undefined || offer.out.includes(mySeat))
    return offer.status === "open" ? null : link(rematch, "Watch the rematch");
  if (offer.invited.includes(mySeat)) {
    return (
      <>
        {playButton("Accept the rematch")}
        {declineButton("Decline")}
      </>
    );
  }
  return (
    <>
      {link(rematch, "Go to the rematch")}
      {offer.status === "open" && declineButton(offer.by === mySeat ? "Withdraw" : "Leave it")}
    </>
  );
}

function describeOffer({ seats }: MatchView, offer: RematchOffer, mySeat: number | undefined): string {
  const { status, by, invited, out } = offer;
  const names = (some: readonly number[]) => formatList(some.map((seat) => seats[seat]?.name ?? ""));
  const isMine = (some: readonly (number | undefined)[]) => mySeat !== undefined && some.includes(mySeat);
  const asker = names(by === undefined ? [] : [by]);
  const andWithout = (sentence: string) => {
    if (out.length === 0) return sentence;
    return `${sentence} ${isMine(out) ? "You are not in it." : `${names(out)} will not play.`}`;
  };
  switch (status) {
    case "open":
      return andWithout(
        isMine(invited) || mySeat === undefined
          ? `${asker} offers a rematch.`
          : `Waiting for ${names(invited)} to accept the rematch.`,
      );
    case "agreed":
      return andWithout(by === undefined ? "A table is open for a rematch." : "The rematch is agreed.");
    case "started":
      return "The rematch has started.";
    case "withdrawn":
      return isMine([by])
        ? "You withdrew your offer of a rematch."
        : `${asker} withdrew the offer of a rematch.`;
    case "unused":
    case "removed":
    case "old":
    case "player-deleted":
    case "player-removed":
      return `The rematch's table has closed. ${closedRefusal(status).message}`;
    default:
      return closedRefusal(status).message;
  }
}

/** On the rematch's own page, in place of Start: the buttons to accept, decline or withdraw. */
export function RematchAnswer() {
  const { session, view } = useMatch();
  const player = session.connection.player.value ?? "";
  const leave = (label: string) => <Button onClick={() => session.tryRequest("stand", {})}>{label}</Button>;
  if (!view.invited.includes(player))
    return session.isHost.value && view.invited.length > 0 ? leave("Withdraw") : null;
  return (
    <>
      {leave("Decline")}
      <Button primary onClick={() => session.sit()}>
        Accept the rematch
      </Button>
    </>
  );
}
