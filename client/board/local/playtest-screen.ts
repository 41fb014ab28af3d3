import { type ComponentType, createContext } from "preact";
import type { Playtest } from "./playtest.ts";

export interface PlaytestScreenProps {
  readonly title: string;
  readonly playtest: Playtest;
  /** Whether the draft has changed since the match began. */
  readonly isOutdated: boolean;
  readonly onRestart: () => void;
  readonly onLeave: () => void;
}

/** The page round a playtest's board. It needs the log and the rulebook, which a game's editor may not import. */
export const PlaytestScreenContext = createContext<ComponentType<PlaytestScreenProps> | undefined>(undefined);
