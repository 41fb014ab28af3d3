/*
 * What this browser remembers between visits. A browser may block storage, or run out of it; then values
 * last only as long as the page.
 */

type Key =
  | "token"
  | "former-token"
  | "name"
  | "sign-out-notice"
  | "recovery-declined"
  | "speed"
  | "motion"
  | "brightness"
  | "muted"
  | "ambience"
  | "textBoard"
  | "letterKeys"
  | "mutedPlayers"
  | "chat-read"
  | "lobbyFilters"
  | "chosenGuns"
  | "push-endpoint"
  | `houseRules.${string}`
  | `draft.${string}`
  | `workshop.${string}`
  | `workshop-sync.${string}`;

const unsaved = new Map<Key, string>();

/** Whether its value will go with the page. */
export function isUnsaved(key: Key): boolean {
  return unsaved.has(key);
}

export function readStorage(key: Key): string | undefined {
  try {
    return unsaved.get(key) ?? localStorage.getItem(`holdout.${key}`) ?? undefined;
  } catch {
    return undefined;
  }
}

export function writeStorage(key: Key, value: string): void {
  try {
    localStorage.setItem(`holdout.${key}`, value);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
}

export function removeStorage(key: Key): void {
  unsaved.delete(key);
  if (storedKeys().includes(key)) localStorage.removeItem(`holdout.${key}`);
}

export function storedKeys(): string[] {
  try {
    const saved = Object.keys(localStorage).flatMap((key) => /^holdout\.(.+)/.exec(key)?.[1] ?? []);
    return [...new Set([...unsaved.keys(), ...saved])];
  } catch {
    return [...unsaved.keys()];
  }
}
