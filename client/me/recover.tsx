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
            Type the code that you wrote down. If you can still play on another device, you can instead make a
            link on this page there.
          </p>
          <FieldForm
            label="Code to recover with"
            action="Recover"
            placeholder="XXXX-XXXX-XXXX-XXXX-XXXX"
            autocomplete="off"
            onSubmit={async (secret) => setOffer(await offerOf({ kind: "recovery", secret }))}
          />
        </>
      )}
    </section>
  );
}
