import { effect } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import type { Pack } from "../../../../../shared/games/horror/content/pack.ts";
import type { Draft } from "../draft/draft.ts";
import type { Step } from "../draft/history.ts";
import { isCollection } from "../draft/names.ts";
import type { SectionId } from "../draft/sections.ts";
import { SECTIONS } from "./sections.tsx";

/** Safari allows a page only a hundred changes to its history in ten seconds, which a held arrow key would pass. */
const PAUSE_MS = 250;
/** The tab's history stores what the steps share only once, but browsers limit its size. */
const REMEMBERED_STEPS = 20;

interface Place {
  readonly section?: SectionId;
  readonly mission?: string | undefined;
  readonly card?: string | undefined;
}

function restore(draft: Draft, { section, mission, card }: Place): void {
  if (section && Object.hasOwn(SECTIONS, section)) draft.section.value = section;
  if (mission) draft.choose("missions", mission);
  if (card && isCollection(section)) draft.choose(section, card);
}

export function rememberedSteps(): readonly Step<Pack>[] | undefined {
  return history.state?.steps;
}

/** Keeps the open section, mission and card, and the latest steps of undo, with the tab's history, for a reload or Back. */
export function useRememberedPlace(draft: Draft): void {
  useMemo(() => restore(draft, history.state?.place ?? {}), [draft]);
  useEffect(() => {
    const { pathname } = location;
    return effect(() => {
      const section = draft.section.value;
      const place: Place = {
        section,
        mission: draft.mission.value,
        card: isCollection(section) ? draft.chosen(section) : undefined,
      };
      const steps = draft.latestSteps(REMEMBERED_STEPS);
      const timer = setTimeout(
        () => location.pathname === pathname && history.replaceState({ place, steps }, ""),
        PAUSE_MS,
      );
      return () => clearTimeout(timer);
    });
  }, [draft]);
}
