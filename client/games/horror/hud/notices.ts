import { useListener } from "../../../ui/hooks.ts";
import type { Notices } from "../controls/notices.ts";

/** The notices on show. Any press puts away those that there has been time to read. */
export function useNotices<Notice extends object>(notices: Notices<Notice>) {
  useListener(window, "pointerdown", () => notices.dismiss(), { capture: true });
  useListener(window, "keydown", () => notices.dismiss(), { capture: true });
  return notices.shown.value;
}
