export const WORKSHOP_PATH = "/workshop";

export function draftPath(id: string): string {
  return `${WORKSHOP_PATH}/${id}`;
}

/** Opens a new draft: a copy of a pack of ours, of one of our missions, or from a published version. */
export function newDraftPath(origin: "copy" | "mission" | "from", id: string): string {
  return `${WORKSHOP_PATH}?${origin}=${id}`;
}

/** The device that makes a draft chooses its id. */
export const DRAFT_ID = /^[a-z\d]{12}$/;

/** What the server keeps for one player. */
export const DRAFT_LIMITS = { count: 30, bytes: 3_000_000 } as const;

export interface DraftSummary {
  readonly id: string;
  /** By its device's clock, and always later than the version that it was made from, so it also names a version. */
  readonly savedAt: number;
  readonly isDeleted: boolean;
}

export interface SavedDraft {
  readonly savedAt: number;
  /** The server does not look inside. Null once the draft is deleted, so that other devices learn of that. */
  readonly document: Readonly<Record<string, unknown>> | null;
}

export interface DraftUpload extends SavedDraft {
  /** The version that the server must hold, or null if it must hold none. */
  readonly replaces: number | null;
}
