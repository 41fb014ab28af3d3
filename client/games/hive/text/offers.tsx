import { unitOf } from "../../../../shared/games/hive/state/units.ts";
import { Icon } from "../../../ui/display/icon.tsx";
import { VERB_ICONS } from "../art/theme.ts";
import { type Actor, aimKey, VERBS } from "../controls/commands.ts";
import type { ControlsProps } from "../controls/controls.ts";
import { dangerAfter, dangerSummary } from "../controls/danger.ts";
import { type Draft, draftOf } from "../controls/draft.ts";
import { stackName, targetName, VERB_NAMES } from "../controls/labels.ts";
import { DraftCard } from "../hud/draft-card.tsx";

interface OffersProps extends ControlsProps {
  readonly actor: Actor;
}

/** One button for each aim, the strongest first. The card that it opens has the other stacks and routes. */
export function Offers({ controls, actor }: OffersProps) {
  const drafts = controls.groups.value
    .map((group) => draftOf(actor, group))
    .toSorted((a, b) => b.offer.strength - a.offer.strength);
  return (
    <section>
      <h2>{actor.unit?.at === undefined ? "What your team can do" : `What ${actor.unit.name} can do`}</h2>
      <DraftCard controls={controls} />
      {drafts.length === 0 && <p class="soft">Nothing just now.</p>}
      {VERBS.map((verb) => {
        const own = drafts.filter(({ group }) => group.aim.verb === verb);
        return (
          own.length > 0 && (
            <div key={verb} class="hive-text-verb">
              <h3 class="eyebrow">
                <Icon svg={VERB_ICONS[verb]} /> {VERB_NAMES[verb]}
              </h3>
              <ul class="hive-text-grid" aria-label={VERB_NAMES[verb]}>
                {own.map((draft) => (
                  <li key={aimKey(draft.group.aim)}>
                    <OfferButton controls={controls} actor={actor} draft={draft} />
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

function OfferButton({ controls, actor: { table, seat }, draft }: OffersProps & { readonly draft: Draft }) {
  const { offer, group } = draft;
  const { target, verb } = group.aim;
  const danger = verb === "move" ? dangerAfter(offer) : undefined;
  const enemyName = target !== undefined && unitOf(table, target).team !== seat && targetName(table, target);
  return (
    <button
      type="button"
      class="draft-alternative"
      aria-pressed={controls.draft.value?.group === group}
      onClick={() => controls.propose(draft)}
    >
      {offer.label}{" "}
      <small class="soft">{[stackName(table, offer.command), enemyName].filter(Boolean).join(" · ")}</small>{" "}
      {danger && <small>{dangerSummary(danger)}</small>}{" "}
      {offer.warnings.length > 0 && <small class="warning">{offer.warnings.join(" ")}</small>}
    </button>
  );
}
