import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { must } from "../../../../../shared/util/collections.ts";
import type { Draft } from "./draft.ts";

export const DraftContext = createContext<Draft | undefined>(undefined);

export function useDraft(): Draft {
  return must(useContext(DraftContext), "draft");
}
