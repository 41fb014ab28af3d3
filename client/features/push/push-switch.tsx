import { useEffect, useState } from "preact/hooks";
import { Refused } from "../../../shared/engine/refusal.ts";
import { Switch } from "../../ui/forms/switch.tsx";
import { type PushState, refreshPush, switchOff, switchOn } from "./subscription.ts";
import "./push-switch.css";

const OFFER =
  "Your turn, a new day, an attack on you, and actions still unused two hours before the day ends.";

const HINTS: Record<PushState, string> = {
  on: OFFER,
  off: OFFER,
  insecure: "Browsers allow notifications only over HTTPS, and this page came over plain HTTP.",
  unsupported:
    "This browser has no notifications. On an iPhone or iPad, add Holdout to the Home Screen first. The app will not know you: make a link under “You and your devices” here, and paste it into the app.",
  blocked: "Notifications are blocked for this site. Allow them in the browser's site settings, then reload.",
};

const NO_SERVICE = "This browser could not set up notifications. It may be offline, or in a private window.";

/** Opts this browser in to notifications for all of its player's matches. */
export function PushSwitch() {
  const [state, setState] = useState<PushState>();
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState<string>();

  async function run(step: () => Promise<PushState>) {
    if (busy) return;
    setBusy(true);
    setProblem(undefined);
    try {
      setState(await step());
    } catch (error) {
      setState(state ?? "off");
      setProblem(error instanceof Refused ? error.message : NO_SERVICE);
    }
    setBusy(false);
  }

  useEffect(() => void run(refreshPush), []);

  return (
    <div class="push-switch" aria-busy={busy}>
      <Switch
        label="Notify me on this device"
        hint={HINTS[state ?? "off"]}
        on={state === "on"}
        disabled={state !== "on" && state !== "off"}
        onChange={(on) => run(on ? switchOn : switchOff)}
      />
      {problem && (
        <p class="error-text" role="alert">
          {problem}
        </p>
      )}
    </div>
  );
}
