import { useEffect, useRef, useState } from "preact/hooks";
import { formatRecoveryCode } from "../../../shared/protocol/devices.ts";
import { hasRecoveryCode, makeRecoveryCode } from "../../net/devices.ts";
import { ActionButton } from "../../ui/forms/button.tsx";
import { CopyField } from "../../ui/forms/copy-field.tsx";

/** Makes the code that brings a player back after their browser is wiped. */
export function RecoveryCode({ token }: { readonly token: string }) {
  const [exists, setExists] = useState(false);
  const [code, setCode] = useState<string>();

  useEffect(() => {
    // Without an answer, it is safer to warn of a code that may not be there.
    hasRecoveryCode(token).then(setExists, () => setExists(true));
  }, [token]);

  const panel = useRef<HTMLElement>(null);
  useEffect(() => {
    // The page is drawn after the browser has looked for the fragment.
    if (location.hash === "#recovery") panel.current?.scrollIntoView({ block: "center" });
  }, []);

  return (
    <section ref={panel} class="panel" aria-labelledby="recovery">
      <h2 id="recovery">Recovery code</h2>
      <p class="soft">
        There is no password: only your browser knows who you are. If its data is cleared, a recovery code
        brings back your name, your matches and all that you saved.
      </p>
      {code ? (
        <>
          <CopyField label="Your new recovery code" value={formatRecoveryCode(code)} />
          <p role="status">Write it down now: it is shown only this once. Whoever has it can play as you.</p>
        </>
      ) : (
        <>
          {exists && <p>You have made a code before. It stops working if you make a new one.</p>}
          <ActionButton onClick={async () => setCode(await makeRecoveryCode(token))}>
            {exists ? "Replace my recovery code" : "Make a recovery code"}
          </ActionButton>
        </>
      )}
    </section>
  );
}
