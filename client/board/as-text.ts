import { computed, signal } from "@preact/signals";
import { preferences } from "../ui/preferences.ts";
import { canDraw } from "./sprite.ts";

export const cannotDraw = signal(!canDraw());

/** Whether boards are shown as text, by the player's choice or for want of a picture. */
export const boardIsText = computed(() => cannotDraw.value || preferences.textBoard.value);
