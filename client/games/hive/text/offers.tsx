import { unitOf } from "../../../../shared/games/hive/state/units.ts";
import { Icon } from "../../../ui/display/icon.tsx";
import { VERB_ICONS } from "../art/theme.ts";
import { aimKey, type Hand, VERBS } from "../controls/commands.ts";
import type { Controls } from "../controls/controls.ts";
import { type Draft, draftOf } from "../controls/draft.ts";
import { stackName, targetName, VERB_NAMES } from "../controls/labels.ts";
import { DraftCard } from "../hud/draft-card.tsx";

interface OffersProps {
  readonly controls: Controls;
  readonly hand: Hand;
}

/** One button for each aim, the strongest first. The card that it opens has the other stacks and routes. */
export function Offers({ controls, hand }: OffersProps) {
  const drafts = controls.openings.value
    .map((opening) => draftOf(hand, opening))
    .toSorted((a, b) => b.offer.strength - a.offer.strength);
  const actor = hand.unit?.at === undefined ? "your team" : hand.unit.name;
  return (
    <section>
      <h2>What {actor} can do</h2>
      <DraftCard controls={controls} />
      {drafts.length === 0 && <p class="soft">Nothing just now.</p>}
      {VERBS.map((verb) => {
        const own = drafts.filter(({ opening }) => opening.aim.verb === verb);
        return (
          own.length > 0 && (
            <div key={verb} class="hive-text-verb">
              <h3 class="eyebrow">
                <Icon svg={VERB_ICONS[verb]} /> {VERB_NAMES[verb]}
              </h3>
              <ul class="hive-text-grid" aria-label={VERB_NAMES[verb]}>
                {own.map((draft) => (
                  <li key={aimKey(draft.opening.aim)}>
                    <OfferButton controls={controls} hand={hand} draft={draft} />
                  </li>
                ))}
              </ul>
            </div>
          )
        );
      })}
    </section>
  );
}

function OfferButton({ controls, hand: { table, seat }, draft }: OffersProps & { readonly draft: Draft }) {
  const { offer, opening } = draft;
  const { target } = opening.aim;
  const stranger = target !== undefined && unitOf(table, target).team !== seat && targetName(table, target);
  return (
    <button
      type="button"
      class="draft-alternative"
      aria-pressed={controls.draft.value?.opening === opening}
      onClick={() => controls.propose(draft)}
    >
      {offer.label}{" "}
      <small class="soft">{[stackName(table, offer.deed), stranger].filter(Boolean).join(" · ")}</small>{" "}
      {offer.warnings.length > 0 && <small class="warning">{offer.warnings.join(" ")}</small>}
    </button>
  );
}
