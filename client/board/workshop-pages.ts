import type { ComponentType } from "preact";
import type { Publishing } from "./publishing.ts";

/** A game's parts of the workshop's first page. */
export interface WorkshopSections {
  /** The quickest ways to a new draft. */
  readonly Beginning: ComponentType;
  readonly DraftList: ComponentType;
  /** The game's own packs and missions, to copy. */
  readonly Copies: ComponentType;
  /** Makes the draft that an address asks for, and opens it. */
  readonly NewDraft: ComponentType<{ readonly query: Partial<Record<string, string>> }>;
}

/** The editor is much the larger, so each is fetched by itself. */
export interface WorkshopPages {
  sections(): Promise<WorkshopSections>;
  editor(): Promise<ComponentType<Publishing>>;
}
