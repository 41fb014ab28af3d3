import { useState } from "preact/hooks";
import { FieldForm } from "../ui/field-form.tsx";
import { Handover, type Offer, offerOf } from "./handover.tsx";

/** Takes a recovery code. */
export function Recover() {
  const [offer, setOffer] = useState<Offer>();
  return (
    <section class="panel" aria-labelledby="recover">
      <h2 id="recover">Get your matches back</h2>
      {offer ? (
        <Handover offer={offer} />
      ) : (
        <>
          <p class="soft">
            Type the recovery code that you wrote down. Or, on a device that still knows you, open this page
            and make a link.
          </p>
          <FieldForm
            label="Code to recover with"
            action="Recover"
            autocomplete="off"
            onSubmit={async (secret) => setOffer(await offerOf({ kind: "recovery", secret }))}
          />
        </>
      )}
    </section>
  );
}
