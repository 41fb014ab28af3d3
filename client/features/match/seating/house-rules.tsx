import { useRef, useState } from "preact/hooks";
import type { Game, GameTypes } from "../../../../shared/engine/game.ts";
import {
  differenceOf,
  differencesIn,
  type HouseRules,
  houseRulesIn,
} from "../../../../shared/engine/house-rules.ts";
import type { Seat } from "../../../../shared/protocol/match.ts";
import { getOwn, isSameJson } from "../../../../shared/util/collections.ts";
import type { GameEntry, GameView, OptionsProps } from "../../../board/game-view.ts";
import type { MatchSession } from "../../../net/match-session.ts";
import { Dialog } from "../../../ui/dialogs/dialog.tsx";
import { Button } from "../../../ui/forms/button.tsx";
import { Lazy } from "../../../ui/page/lazy.tsx";
import { Differences } from "../../rulebook/differences.tsx";
import { useMatch } from "../context.ts";
import "./house-rules.css";

const SUMMARY_ID = "house-rules";

const loadPanel = () => import("../../house-rules/panel.tsx");

/**
 * Sends the host's options with only the house rules that they allow. `dropped` names those that the last change
 * left no place for, as when another mission lacks a rule or has it already.
 */
export function useOptionChanges(game: Game, session: MatchSession) {
  const [dropped, setDropped] = useState<readonly string[]>([]);
  function change(options: GameTypes["options"]): void {
    const wanted = houseRulesIn(options);
    const kept = wanted && game.reviewHouseRules?.(options).kept;
    const before = wanted && game.reviewHouseRules?.(session.options.shown.peek());
    const lost = before?.offered.flatMap((each) => {
      const value = getOwn(before.kept ?? {}, each.key);
      const isLost = value !== undefined && value === wanted?.[each.key] && kept?.[each.key] === undefined;
      return isLost ? differenceOf(each, value).text : [];
    });
    setDropped(lost ?? []);
    void session.options.change(wanted ? { ...options, houseRules: kept } : options);
  }
  return { change, dropped };
}

interface SummaryProps extends OptionsProps<GameTypes> {
  readonly entry: GameEntry;
  readonly gameView: GameView;
  readonly dropped: readonly string[];
}

/** What differs at this table, for everyone, and for the host the way to change it. */
export function HouseRulesSummary({ entry, gameView, options, onChange, dropped }: SummaryProps) {
  const [isOpen, setOpen] = useState(false);
  const content = houseRulesIn(options) && gameView.game.reviewHouseRules?.(options).content;
  const differences = content ? differencesIn(content) : [];
  if (!onChange && differences.length === 0) return null;
  const droppedNotice = dropped.length > 0 && (
    <p class="warning" role="alert">
      These house rules no longer apply or no longer differ, so they were dropped: {dropped.join("; ")}.
    </p>
  );
  return (
    <section id={SUMMARY_ID} class="panel house-summary" aria-labelledby="house-summary" tabIndex={-1}>
      <div class="house-summary-head">
        <h2 id="house-summary">House rules</h2>
        <p class="soft">
          {differences.length > 0 ? "Unrated, and counts for no record" : "None: as in the rulebook"}
        </p>
        {onChange && (
          <Button aria-label="Change the house rules" onClick={() => setOpen(true)}>
            Change
          </Button>
        )}
      </div>
      {differences.length > 0 && <Differences differences={differences} />}
      {!isOpen && droppedNotice}
      {isOpen && onChange && (
        <Dialog label="House rules" shape="drawer" onClose={() => setOpen(false)}>
          <Lazy load={loadPanel}>
            {({ HouseRulesPanel }) => (
              <HouseRulesPanel entry={entry} gameView={gameView} options={options} onChange={onChange}>
                {droppedNotice}
              </HouseRulesPanel>
            )}
          </Lazy>
        </Dialog>
      )}
    </section>
  );
}

/** Stands beside a guest's button to be ready, as the list itself may be scrolled out of view. */
export function HouseRulesReminder({ mine }: { readonly mine: Seat }) {
  const houseRules = houseRulesIn(useMatch().view.options);
  const agreed = useRef<{ readonly houseRules: HouseRules | undefined } | undefined>(undefined);
  if (mine.ready) agreed.current = { houseRules };
  const hasChanged = agreed.current && !isSameJson(agreed.current.houseRules, houseRules);
  const link = (
    <button type="button" class="link" onClick={() => document.getElementById(SUMMARY_ID)?.focus()}>
      house rules
    </button>
  );
  if (!hasChanged) return houseRules ? <p class="house-reminder">This table has {link}.</p> : null;
  return (
    <p key="changed" class="house-reminder" role="alert">
      The {houseRules ? link : "house rules"} have changed, so you are no longer ready.
    </p>
  );
}
