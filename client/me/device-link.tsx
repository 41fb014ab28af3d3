import { useEffect, useState } from "preact/hooks";
import { LINK_LIFETIME_MS, LINK_MINUTES } from "../../shared/devices.ts";
import { makeLink } from "../net/devices.ts";
import { useSharedOrigin } from "../net/origin.ts";
import { ActionButton } from "../ui/action-button.tsx";
import { CopyField } from "../ui/copy-field.tsx";
import { QrCode } from "../ui/qr-code.tsx";

const TIME = new Intl.DateTimeFormat(undefined, { timeStyle: "short" });

/** Makes the link that carries a player to another device. */
export function DeviceLink({ token }: { readonly token: string }) {
  const [link, setLink] = useState<{ address: string; until: number } | "expired">();
  const { reach } = useSharedOrigin();
  const live = link === "expired" ? undefined : link;

  useEffect(() => {
    if (!live) return undefined;
    const timer = setTimeout(() => setLink("expired"), live.until - Date.now());
    return () => clearTimeout(timer);
  }, [live]);

  async function make() {
    // By this device's clock, which need not agree with the server's.
    const until = Date.now() + LINK_LIFETIME_MS;
    setLink({ address: await makeLink(token), until });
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
            Scan or open it by {TIME.format(live.until)}. Whoever does can play as you, so keep it to
            yourself.
          </p>
          {reach === "computer" && <p class="me-warning">This link works only on this computer.</p>}
          <p class="soft">
            For Holdout on the Home Screen of an iPhone or iPad, copy the link and paste it into the app.
            Opening it would only lead to Safari.
          </p>
        </>
      )}
      {link === "expired" && <p role="status">That link has expired.</p>}
      <ActionButton onClick={make}>{link ? "Make a new link" : "Make a link"}</ActionButton>
    </section>
  );
}
