import { useEffect, useRef, useState } from "preact/hooks";
import { showCode, tablePath } from "../../shared/table-code.ts";
import { networkOrigin } from "../net/tables.ts";
import { copyField } from "../ui/copy.ts";
import { Dialog } from "../ui/dialog.tsx";
import { QrCode } from "../ui/qr-code.tsx";
import "./invitation.css";

const LOOPBACK = /^(localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1\])$/;

export function Invitation({ code }: { readonly code: string }) {
  const { origin, advice } = useSharedOrigin();
  const [outcome, setOutcome] = useState<string>();
  const [showsQr, setShowsQr] = useState(false);
  const link = origin + tablePath(code);
  const field = useRef<HTMLInputElement>(null);

  async function copy() {
    const copied = field.current && (await copyField(field.current));
    setOutcome(copied ? "Copied. Send it to your friends." : "The link is selected: copy it from there.");
  }

  return (
    <section class="panel" aria-labelledby="invite">
      <div class="invitation-head">
        <h2 id="invite">Invite friends</h2>
        <p class="invitation-code">
          <span class="visually-hidden">Table code: </span>
          {showCode(code)}
        </p>
      </div>
      <div class="invitation-link">
        <input
          ref={field}
          class="input"
          type="text"
          readOnly
          aria-label="Link to this table"
          value={link}
          onFocus={(event) => event.currentTarget.select()}
        />
        <button type="button" class="button" onClick={copy}>
          Copy link
        </button>
        <button type="button" class="button" aria-label="Show a QR code" onClick={() => setShowsQr(true)}>
          QR
        </button>
      </div>
      {showsQr && (
        <Dialog label="Scan to join" shape="card" onClose={() => setShowsQr(false)}>
          <div class="invitation-qr">
            <h2>Scan to join</h2>
            <QrCode text={link} label="QR code of the invitation" />
            <p class="invitation-code">{showCode(code)}</p>
            <p class="invitation-advice soft">{advice}</p>
          </div>
        </Dialog>
      )}
      <p class="invitation-advice soft" role="status">
        {outcome ?? advice}
      </p>
    </section>
  );
}

/** On a friend's computer, a link to localhost would lead to that computer. */
function useSharedOrigin(): { origin: string; advice: string } {
  const local = LOOPBACK.test(location.hostname);
  const [network, setNetwork] = useState<string>();
  useEffect(() => {
    if (local) networkOrigin().then(setNetwork, () => setNetwork(undefined));
  }, [local]);

  if (network)
    return { origin: network, advice: "Anyone on your network can use this link to sit or watch." };
  const advice = local ? "This link works only on this computer." : "Anyone with the link can sit or watch.";
  return { origin: location.origin, advice };
}
