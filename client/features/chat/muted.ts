import { computed, signal } from "@preact/signals";
import { recall, remember } from "../../platform/storage.ts";

const stored = signal(recall("mutedPlayers") ?? "");

/** The ids of the people whose chat and pings this browser hides, at every table. */
export const mutedPlayers = computed(() => new Set(stored.value.split(" ").filter(Boolean)));

export function setMuted(player: string, muted: boolean): void {
  // Read afresh, as another tab may have muted someone since.
  const others = (recall("mutedPlayers") ?? "").split(" ").filter((id) => id && id !== player);
  stored.value = (muted ? [...others, player] : others).join(" ");
  remember("mutedPlayers", stored.value);
}
