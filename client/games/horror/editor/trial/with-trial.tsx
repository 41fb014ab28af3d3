import type { ComponentChildren } from "preact";
import { useContext, useEffect, useMemo } from "preact/hooks";
import { must } from "../../../../../shared/util/collections.ts";
import { PlaytestScreenContext } from "../../../../board/local/playtest-screen.ts";
import { useDraft } from "../draft/context.ts";
import { nameOf } from "../draft/names.ts";
import { Trial, TrialContext } from "./trial.ts";

/** Keeps the editor's `Trial`, and gives the whole page to the author's match while that is shown. */
export function WithTrial({ children }: { readonly children: ComponentChildren }) {
  const draft = useDraft();
  const Screen = must(useContext(PlaytestScreenContext), "screen for a playtest");
  const trial = useMemo(() => new Trial(draft), [draft]);
  useEffect(() => () => trial.close(), [trial]);
  const match = trial.isMatchShown.value && trial.match.value;
  if (!match) return <TrialContext.Provider value={trial}>{children}</TrialContext.Provider>;
  return (
    <Screen
      title={nameOf(match.pack, "missions", match.mission)}
      playtest={match.playtest}
      isOutdated={trial.hasChangedSince(match.pack)}
      onRestart={() => trial.play(match.mission)}
      onLeave={() => {
        trial.isMatchShown.value = false;
      }}
    />
  );
}
