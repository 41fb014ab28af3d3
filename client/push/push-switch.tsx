import { useEffect, useId, useState } from "preact/hooks";
import { Refused } from "../../shared/refusal.ts";
import { type PushState, refreshPush, switchOff, switchOn } from "./subscription.ts";
import "./push-switch.css";

const OFFER =
  "Your turn, a new day, an attack on you, and actions still unused two hours before the day ends.";

const HINTS: Record<PushState, string> = {
  on: OFFER,
  off: OFFER,
  insecure: "Browsers allow notifications only over HTTPS, and this page came over plain HTTP.",
  unsupported:
    "This browser has no notifications. On an iPhone or iPad, add Holdout to the Home Screen first.",
  blocked: "Notifications are blocked for this site. Allow them in the browser's site settings, then reload.",
};

const NO_SERVICE = "This browser could not set up notifications. It may be offline, or in a private window.";

/** Opts this browser in to notifications for all of its player's matches. */
export function PushSwitch() {
  const [state, setState] = useState<PushState>("off");
  const [busy, setBusy] = useState(true);
  const [fault, setFault] = useState<string>();
  const hint = useId();

  async function run(step: () => Promise<PushState>) {
    setBusy(true);
    setFault(undefined);
    try {
      setState(await step());
    } catch (error) {
      setFault(error instanceof Refused ? error.message : NO_SERVICE);
    }
    setBusy(false);
  }

  useEffect(() => void run(refreshPush), []);

  const isOn = state === "on";
  const isUsable = !busy && (isOn || state === "off");
  return (
    <div class="push-switch">
      <button
        type="button"
        role="switch"
        aria-checked={isOn}
        aria-disabled={!isUsable}
        aria-describedby={hint}
        onClick={() => isUsable && run(isOn ? switchOff : switchOn)}
      >
        Notify me on this device
      </button>
      <p id={hint} class="soft">
        {HINTS[state]}
      </p>
      {fault && <p role="alert">{fault}</p>}
    </div>
  );
}
