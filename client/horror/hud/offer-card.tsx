import { RefusalText } from "../../ui/rule-link.tsx";
import { type Chance, type Offer, percent } from "../play/offer.ts";

/** What an offer would do, cost and risk; or why it cannot be taken. */
export function OfferCard({ offer, armed }: { readonly offer: Offer; readonly armed?: boolean }) {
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
      {offer.aim && armed === false && <p class="tip-hint soft">Right-click for its card</p>}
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
