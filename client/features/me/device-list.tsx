import { useState } from "preact/hooks";
import { DEVICE_USE_MINUTES, type Device, MAX_DEVICES } from "../../../shared/protocol/devices.ts";
import { fetchDevices, hasRecoveryCode, signOutDevice } from "../../net/devices.ts";
import { serverTime } from "../../net/server-time.ts";
import { CardDialog } from "../../ui/dialogs/dialog.tsx";
import { DATE_TIME } from "../../ui/display/time-left.tsx";
import { ActionButton, Button } from "../../ui/forms/button.tsx";
import { usePolled, useRequest } from "../../ui/hooks.ts";
import { DeviceLink } from "./device-link.tsx";

/** Short, so that a device appears while its player is still looking at the link. */
const REFRESH_MS = 5_000;

const labelOf = ({ label }: Device) => label ?? "Unknown browser or program";

/** Links a new device and lists the others. */
export function Devices({ token }: { readonly token: string }) {
  const { value: devices = [], refusal, refresh } = usePolled(() => fetchDevices(token), REFRESH_MS, [token]);
  const [chosen, choose] = useState<Device>();

  async function signOut(device: Device) {
    await signOutDevice(token, device);
    if (!device.current) await refresh();
    choose(undefined);
  }

  return (
    <>
      <DeviceLink token={token} devices={devices} />
      <section class="panel" aria-labelledby="devices">
        <h2 id="devices">Your devices</h2>
        <ul class="me-devices" aria-labelledby="devices">
          {devices.map((device) => (
            <li key={device.id}>
              <div id={`device-${device.id}`}>
                <strong>{labelOf(device)}</strong>
                <p class="soft">{lastUse(device)}</p>
                {device.addedAt !== null && <p class="soft">Added {DATE_TIME.format(device.addedAt)}</p>}
              </div>
              <Button aria-describedby={`device-${device.id}`} onClick={() => choose(device)}>
                Sign out
              </Button>
            </li>
          ))}
        </ul>
        {refusal && <p role="alert">{refusal.message}</p>}
        <p class="soft">
          You can have {MAX_DEVICES} devices. One more signs out the one that has gone unused for longest.
        </p>
        {chosen && (
          <SignOutDialog
            token={token}
            device={chosen}
            isOnly={devices.length === 1}
            onConfirm={() => signOut(chosen)}
            onClose={() => choose(undefined)}
          />
        )}
      </section>
    </>
  );
}

function lastUse({ current, usedAt }: Device): string {
  if (current) return "This device";
  if (usedAt === null) return "Last use not recorded";
  const isRecent = serverTime() - usedAt < DEVICE_USE_MINUTES * 60_000;
  return isRecent
    ? `Used in the last ${DEVICE_USE_MINUTES} minutes`
    : `Last used ${DATE_TIME.format(usedAt)}`;
}

interface SignOutDialogProps {
  readonly token: string;
  readonly device: Device;
  readonly isOnly: boolean;
  readonly onConfirm: () => Promise<void>;
  readonly onClose: () => void;
}

function SignOutDialog({ token, device, isOnly, onConfirm, onClose }: SignOutDialogProps) {
  const { value: hasCode, refusal } = useRequest(() => hasRecoveryCode(token), [token]);
  // The warning depends on the answer, so nothing can be confirmed before it.
  if (hasCode === undefined && !refusal) return null;
  const question = device.current ? "Sign out this device?" : `Sign out ${labelOf(device)}?`;
  return (
    <CardDialog title={question} onClose={onClose}>
      {device.current ? (
        <p class="me-warning">{signOutWarning(hasCode === true, isOnly)}</p>
      ) : (
        <>
          {device.addedAt !== null && <p class="soft">Added {DATE_TIME.format(device.addedAt)}</p>}
          <p>It can no longer play as you, and its notifications stop.</p>
          {hasCode !== false && <p>If someone else may have used it, replace your recovery code too.</p>}
        </>
      )}
      <div class="me-choices">
        <Button primary onClick={onClose}>
          Cancel
        </Button>
        <ActionButton onClick={onConfirm}>Sign it out</ActionButton>
      </div>
    </CardDialog>
  );
}

function signOutWarning(hasCode: boolean, isOnly: boolean): string {
  if (isOnly) {
    return hasCode
      ? "This is your only device. Only your recovery code can bring you back, so check that you still have it."
      : "This is your only device, and you have no recovery code. You will lose your matches, your rating and all that you saved, for good. Make a recovery code first.";
  }
  return hasCode
    ? "To come back, you will need your recovery code or a link from another of your devices."
    : "You have no recovery code, so only a link from another of your devices can bring you back. Check that you still have one.";
}
