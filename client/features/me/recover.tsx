import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { parseSignInSecret } from "../../../shared/protocol/devices.ts";
import { FieldForm } from "../../ui/forms/field-form.tsx";
import { Handover, type Offer, offerOf } from "./handover.tsx";
import "./me.css";

interface RecoverProps {
  readonly title: string;
  /** Says where to get a link or a code. */
  readonly children: ComponentChildren;
}

/** Takes a pasted device link or a recovery code. */
export function Recover({ title, children }: RecoverProps) {
  const [offer, setOffer] = useState<Offer>();
  return (
    <section class="panel me-recover" aria-labelledby="recover">
      <h2 id="recover">{title}</h2>
      {offer ? (
        <Handover offer={offer} onCancel={() => setOffer(undefined)} />
      ) : (
        <>
          <p class="soft">{children}</p>
          <FieldForm
            label="Link or code to recover with"
            action="Recover"
            autocomplete="off"
            onSubmit={async (typed) => setOffer(await offerOf(parseSignInSecret(typed)))}
          />
        </>
      )}
    </section>
  );
}
