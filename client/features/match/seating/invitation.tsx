import { useRef, useState } from "preact/hooks";
import { formatCode, matchPath } from "../../../../shared/protocol/codes.ts";
import { type SharedOrigin, useSharedOrigin } from "../../../net/origin.ts";
import { CardDialog } from "../../../ui/dialogs/dialog.tsx";
import { Button } from "../../../ui/forms/button.tsx";
import { copyFrom } from "../../../ui/forms/copy-field.tsx";
import { QrCode } from "../../../ui/qr-code.tsx";
import "./invitation.css";

const ADVICE: Record<SharedOrigin["reach"], string> = {
  anywhere: "Anyone with the link can sit or watch.",
  network: "Anyone on your network can use this link to sit or watch.",
  computer:
    "This link works only on this computer. To invite others, open Holdout by an address that they can reach.",
};

export function Invitation({ code }: { readonly code: string }) {
  const { origin, reach } = useSharedOrigin();
  const [outcome, setOutcome] = useState<string>();
  const [showsQr, setShowsQr] = useState(false);
  const link = origin + matchPath(code);
  const advice = reach && ADVICE[reach];
  const field = useRef<HTMLInputElement>(null);

  async function copy() {
    const copied = field.current && (await copyFrom(field.current));
    setOutcome(copied ? "Copied. Send it to your friends." : "The link is selected: copy it from there.");
  }

  return (
    <section class="panel" aria-labelledby="invite">
      <div class="invitation-head">
        <h2 id="invite">Invite friends</h2>
        <p class="invitation-code">
          <span class="visually-hidden">Table code: </span>
          {formatCode(code)}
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
        <Button onClick={copy}>Copy link</Button>
        <Button aria-label="Show a QR code" onClick={() => setShowsQr(true)}>
          QR
        </Button>
      </div>
      {showsQr && (
        <CardDialog title="Scan to join" class="invitation-qr" onClose={() => setShowsQr(false)}>
          <QrCode text={link} label="QR code of the invitation" />
          <p class="invitation-code">{formatCode(code)}</p>
          <p class="invitation-advice soft">{advice}</p>
        </CardDialog>
      )}
      <p class="invitation-advice soft" role="status">
        {outcome ?? advice}
      </p>
    </section>
  );
}
