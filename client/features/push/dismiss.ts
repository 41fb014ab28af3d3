import { useEffect } from "preact/hooks";
import { reportSeen } from "../../net/push.ts";
import { workerRegistration } from "./subscription.ts";

/** Closes a table's notifications whenever the table comes into view, and when the player's turn begins or ends. */
export function useDismissedNotifications(code: string, isMyTurn: boolean): void {
  useEffect(() => {
    if (!("serviceWorker" in navigator)) return undefined;
    const dismissIfVisible = () => void (document.hidden || dismiss(code).catch(() => undefined));
    dismissIfVisible();
    document.addEventListener("visibilitychange", dismissIfVisible);
    return () => document.removeEventListener("visibilitychange", dismissIfVisible);
  }, [code, isMyTurn]);
}

async function dismiss(code: string): Promise<void> {
  const registration = await workerRegistration();
  const shown = await registration?.getNotifications({ tag: code });
  if (!registration || !shown?.length) return;
  for (const notification of shown) notification.close();
  await reportSeen(registration, code);
}
