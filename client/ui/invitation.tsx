import { useRef, useState } from "preact/hooks";
import { type SharedOrigin, useSharedOrigin } from "../net/origin.ts";
import { CardDialog } from "./dialogs/dialog.tsx";
import { Button } from "./forms/button.tsx";
import { CopyField, copyFrom } from "./forms/copy-field.tsx";
import { QrCode } from "./qr-code.tsx";
import "./invitation.css";

const ONLY_HERE =
  "This link works only on this computer. To invite others, open Holdout by an address that they can reach.";

const ADVICE: Record<"table" | "campaign", Record<SharedOrigin["reach"], string>> = {
  table: {
    anywhere: "Anyone with the link can sit or watch.",
    network: "Anyone on your network can use this link to sit or watch.",
    computer: ONLY_HERE,
  },
  campaign: {
    anywhere: "This link lasts. Anyone who has it can read the story, and join between missions.",
    network:
      "This link lasts. Anyone on your network can use it to read the story, and to join between missions.",
    computer: ONLY_HERE,
  },
};

interface InvitationProps {
  readonly to: keyof typeof ADVICE;
  readonly path: string;
  /** One that is short enough to type, as it is shown. */
  readonly code?: string;
}

export function Invitation({ to, path, code }: InvitationProps) {
  const { origin, reach } = useSharedOrigin();
  const [outcome, setOutcome] = useState<string>();
  const [showsQr, setShowsQr] = useState(false);
  const link = origin + path;
  const advice = reach && ADVICE[to][reach];
  const field = useRef<HTMLInputElement>(null);

  async function copy() {
    const copied = field.current && (await copyFrom(field.current));
    setOutcome(copied ? "Copied. Send it to your friends." : "The link is selected: copy it from there.");
  }

  return (
    <section class="panel invitation" aria-labelledby="invite">
      <div class="invitation-head">
        <h2 id="invite">Invite friends</h2>
        {code && (
          <p class="invitation-code">
            <span class="visually-hidden">Table code: </span>
            {code}
          </p>
        )}
      </div>
      <div class="invitation-link">
        <input
          ref={field}
          class="input"
          type="text"
          readOnly
          aria-label={`Link to this ${to}`}
          value={link}
          onFocus={(event) => event.currentTarget.select()}
        />
        <Button onClick={copy}>Copy link</Button>
        <Button aria-label="Show a QR code" onClick={() => setShowsQr(true)}>
          QR
        </Button>
      </div>
      {showsQr && <InvitationDialog to={to} path={path} code={code} onClose={() => setShowsQr(false)} />}
      <p class="invitation-advice soft" role="status" data-routine={!outcome && reach !== "computer"}>
        {outcome ?? advice}
      </p>
    </section>
  );
}

export function InvitationDialog({
  to,
  path,
  code,
  onClose,
}: InvitationProps & { readonly onClose: () => void }) {
  const { origin, reach } = useSharedOrigin();
  return (
    <CardDialog title="Scan to join" class="invitation-qr" onClose={onClose}>
      <QrCode text={origin + path} label="QR code of the invitation" />
      {code && <p class="invitation-code">{code}</p>}
      <CopyField label="Or send this link" value={origin + path} />
      <p class="invitation-advice soft">{reach && ADVICE[to][reach]}</p>
    </CardDialog>
  );
}
