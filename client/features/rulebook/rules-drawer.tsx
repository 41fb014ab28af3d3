import type { ComponentChildren } from "preact";
import { useCallback, useState } from "preact/hooks";
import type { Difference } from "../../../shared/engine/house-rules.ts";
import type { GameEntry } from "../../board/game-view.ts";
import { Dialog } from "../../ui/dialogs/dialog.tsx";
import { ShowRuleContext } from "../../ui/display/rule-link.tsx";
import { Lazy } from "../../ui/page/lazy.tsx";
import { Differences } from "./differences.tsx";
import { RulebookText } from "./rulebook-text.tsx";

const NONE: readonly Difference[] = [];

interface WithRulesDrawerProps {
  readonly entry: GameEntry;
  /** Where the match departs from the rulebook. */
  readonly differences?: readonly Difference[];
  readonly onOpen?: () => void;
  /** Given a function that opens the rulebook at its start. */
  readonly children: (openRules: () => void) => ComponentChildren;
}

/** A page with a board, whose links to rules open the game's rulebook beside it. */
export function WithRulesDrawer({ entry, differences = NONE, onOpen, children }: WithRulesDrawerProps) {
  const [opened, setOpened] = useState<{ readonly at?: string }>();
  const open = useCallback(
    (rule?: number) => {
      onOpen?.();
      setOpened(rule === undefined ? {} : { at: `rule-${rule}` });
    },
    [onOpen],
  );
  return (
    <ShowRuleContext.Provider value={open}>
      {children(() => open())}
      {opened && (
        <Dialog label={`${entry.title} rules`} shape="drawer" onClose={() => setOpened(undefined)}>
          {differences.length > 0 && (
            <section class="rulebook-differences" aria-labelledby="differences">
              <h2 id="differences">House rules at this table</h2>
              <Differences differences={differences} />
            </section>
          )}
          <Lazy load={entry.rulebook}>
            {(rulebook) => <RulebookText rulebook={rulebook} openAt={opened.at} differences={differences} />}
          </Lazy>
        </Dialog>
      )}
    </ShowRuleContext.Provider>
  );
}
