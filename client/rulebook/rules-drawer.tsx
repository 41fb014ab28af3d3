import type { GameEntry } from "../games.ts";
import { Dialog } from "../ui/dialog.tsx";
import { Loaded } from "../ui/loaded.tsx";
import { RulebookText } from "./rulebook-text.tsx";

interface RulesDrawerProps {
  readonly entry: GameEntry;
  /** The number of the rule to open at. */
  readonly rule?: number;
  readonly onClose: () => void;
}

/** A game's rulebook, beside its board. */
export function RulesDrawer({ entry, rule, onClose }: RulesDrawerProps) {
  const openAt = rule === undefined ? undefined : `rule-${rule}`;
  return (
    <Dialog label={`${entry.title} rules`} shape="drawer" onClose={onClose}>
      <Loaded load={entry.rulebook}>
        {(rulebook) => <RulebookText rulebook={rulebook} openAt={openAt} />}
      </Loaded>
    </Dialog>
  );
}
