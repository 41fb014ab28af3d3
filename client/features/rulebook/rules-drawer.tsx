import type { ComponentChildren } from "preact";
import { useCallback, useState } from "preact/hooks";
import type { GameEntry } from "../../board/game-view.ts";
import { Dialog } from "../../ui/dialogs/dialog.tsx";
import { ShowRule } from "../../ui/display/rule-link.tsx";
import { Loaded } from "../../ui/page/loaded.tsx";
import { RulebookText } from "./rulebook-text.tsx";

interface WithRulesDrawerProps {
  readonly entry: GameEntry;
  readonly onOpen?: () => void;
  /** Given the way to open the rulebook at its start. */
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
    <ShowRule.Provider value={open}>
      {children(() => open())}
      {opened && (
        <Dialog label={`${entry.title} rules`} shape="drawer" onClose={() => setOpened(undefined)}>
          <Loaded load={entry.rulebook}>
            {(rulebook) => <RulebookText rulebook={rulebook} openAt={opened.at} />}
          </Loaded>
        </Dialog>
      )}
    </ShowRule.Provider>
  );
}
