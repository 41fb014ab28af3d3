import { useEffect, useState } from "preact/hooks";
import { type Device, LINK_LIFETIME_MS, LINK_MINUTES } from "../../../shared/protocol/devices.ts";
import { fetchDevices, makeLink } from "../../net/devices.ts";
import { useSharedOrigin } from "../../net/origin.ts";
import { serverTime } from "../../net/server-time.ts";
import { LOCAL_TIME } from "../../ui/display/time-left.tsx";
import { ActionButton } from "../../ui/forms/button.tsx";
import { CopyField } from "../../ui/forms/copy-field.tsx";
import { useTimeout } from "../../ui/hooks.ts";
import { QrCode } from "../../ui/qr-code.tsx";

interface Link {
  readonly address: string;
  readonly until: number;
  /** The ids of the player's devices when the link was made. Any other is taken to have used it. */
  readonly earlier: ReadonlySet<string>;
}

interface DeviceLinkProps {
  readonly token: string;
  readonly devices: readonly Device[];
}

/** Makes the link that carries a player to another device. */
export function DeviceLink({ token, devices }: DeviceLinkProps) {
  const [link, setLink] = useState<Link | "expired" | "used">();
  const { reach } = useSharedOrigin();
  const live = typeof link === "object" ? link : undefined;

  useTimeout(live, (live?.until ?? 0) - serverTime(), () => setLink("expired"));
  useEffect(() => {
    if (live && devices.some(({ id }) => !live.earlier.has(id))) setLink("used");
  }, [live, devices]);

  async function make() {
    const earlier = new Set([...devices, ...(await fetchDevices(token))].map(({ id }) => id));
    const until = serverTime() + LINK_LIFETIME_MS;
    setLink({ address: await makeLink(token), until, earlier });
  }

  return (
    <section class="panel" aria-labelledby="device">
      <h2 id="device">Use on another device</h2>
      <p class="soft">
        Play the same matches on your phone and your computer. A link works once, within {LINK_MINUTES}{" "}
        minutes.
      </p>
      {live && (
        <>
          <QrCode text={live.address} label="QR code of the link" />
          <CopyField label="Link for your other device" value={live.address} />
          <p role="status">
            Scan or open it by {LOCAL_TIME.format(live.until)}. Whoever does can play as you, so keep it to
            yourself.
          </p>
          {reach === "computer" && <p class="me-warning">This link works only on this computer.</p>}
          <p class="soft">
            For Holdout on the Home Screen of an iPhone or iPad, copy the link and paste it into the app.
            Opening it would only lead to Safari.
          </p>
        </>
      )}
      {link === "used" && <p role="status">A new device now plays as you. It is listed below.</p>}
      {link === "expired" && <p role="status">That link has expired.</p>}
      <ActionButton onClick={make}>{link ? "Make a new link" : "Make a link"}</ActionButton>
    </section>
  );
}
