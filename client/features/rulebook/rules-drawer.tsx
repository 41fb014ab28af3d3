import type { ComponentChildren } from "preact";
import { useCallback, useState } from "preact/hooks";
import type { GameEntry } from "../../board/game-view.ts";
import { Dialog } from "../../ui/dialogs/dialog.tsx";
import { ShowRuleContext } from "../../ui/display/rule-link.tsx";
import { Lazy } from "../../ui/page/lazy.tsx";
import { RulebookText } from "./rulebook-text.tsx";

interface WithRulesDrawerProps {
  readonly entry: GameEntry;
  readonly onOpen?: () => void;
  /** Given a function that opens the rulebook at its start. */
  readonly children: (openRules: () => void) => ComponentChildren;
}

/** A page with a board, whose links to rules open the game's rulebook beside it. */
export function WithRulesDrawer({ entry, onOpen, children }: WithRulesDrawerProps) {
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
          <Lazy load={entry.rulebook}>
            {(rulebook) => <RulebookText rulebook={rulebook} openAt={opened.at} />}
          </Lazy>
        </Dialog>
      )}
    </ShowRuleContext.Provider>
  );
}
