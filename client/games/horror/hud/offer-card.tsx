import type { ComponentChildren } from "preact";
import { RefusalText } from "../../../ui/display/rule-link.tsx";
import { type Chance, type Offer, percent } from "../controls/offer.ts";

interface OfferCardProps {
  readonly offer: Offer;
  readonly armed: boolean;
  readonly children?: ComponentChildren;
}

/** What an offer would do, cost and risk; or why it cannot be taken. */
export function OfferCard({ offer, armed, children }: OfferCardProps) {
  return (
    <div class="tip" role="tooltip">
      <p class="tip-title">
        {offer.label}
        {!offer.refusal && offer.ap > 0 && <span class="cost">{offer.ap} AP</span>}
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
