import { useLocation } from "preact-iso/router";
import type { SignInSecret } from "../../../shared/protocol/devices.ts";
import type { Player } from "../../../shared/protocol/match.ts";
import { pluralize } from "../../../shared/util/text.ts";
import { fetchPassOwner, redeem } from "../../net/devices.ts";
import { ActionButton } from "../../ui/forms/button.tsx";
import { renewPush } from "../push/subscription.ts";
import { fetchVisitor, type Visitor } from "./visitor.ts";

/** A valid, unused pass, with its owner and the player that it would replace. */
export interface Offer {
  readonly pass: SignInSecret;
  readonly owner: Player;
  readonly visitor: Visitor;
}

export async function offerOf(pass: SignInSecret): Promise<Offer> {
  const [owner, visitor] = await Promise.all([fetchPassOwner(pass), fetchVisitor()]);
  return { pass, owner, visitor };
}

interface HandoverProps {
  readonly offer: Offer;
  /** Called as the player leaves for the home page with the pass unused. */
  readonly onCancel?: () => void;
}

/** Asks before this browser becomes another player. */
export function Handover({ offer: { pass, owner, visitor }, onCancel }: HandoverProps) {
  const { route } = useLocation();
  const { identity, matches } = visitor;
  const name = <bdi>{owner.name}</bdi>;

  async function accept() {
    await redeem(pass);
    // This browser's notifications follow its player. If this fails, the switch on /me does it again.
    renewPush();
    route("/", true);
  }

  if (identity?.id === owner.id) {
    return (
      <>
        <p role="status">You are already {name} in this browser, so there is nothing to bring over.</p>
        <a class="button" href="/">
          My matches
        </a>
      </>
    );
  }
  return (
    <>
      <p role="status">This device will play as {name}, with the same seats as on any other device.</p>
      {identity && (
        <p class="me-warning" role="alert">
          It now belongs to another player, <bdi>{identity.name}</bdi>
          {matches.length > 0 && `, who has ${pluralize(matches.length, "match", "matches")}`}. Nothing of
          theirs comes along. To be able to go back, first{" "}
          <a href="/me" target="_blank" rel="noopener">
            make them a recovery code
          </a>
          .
        </p>
      )}
      <div class="me-choices">
        <ActionButton primary onClick={accept}>
          <span>Play as {name}</span>
        </ActionButton>
        <a class="button" href="/" onClick={onCancel}>
          Cancel
        </a>
      </div>
    </>
  );
}
