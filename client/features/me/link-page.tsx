import { useState } from "preact/hooks";
import { parseDeviceLink } from "../../../shared/protocol/devices.ts";
import { useListener, useRequest } from "../../ui/hooks.ts";
import { Notice, Waiting } from "../../ui/page/notice.tsx";
import { Page } from "../../ui/page/site-header.tsx";
import { Handover, offerOf } from "./handover.tsx";
import "./me.css";

/** Opening a link does not use it, so a chat's preview or a camera's own browser cannot spend it. */
export function LinkPage() {
  // A new link pasted over an old one changes only the fragment, and loads no page.
  const [hash, setHash] = useState(location.hash);
  useListener(window, "hashchange", () => setHash(location.hash));
  const secret = parseDeviceLink(`/link${hash}`) ?? "";
  return (
    <Page title="Use on this device">
      <OpenedLink key={secret} secret={secret} />
    </Page>
  );
}

function OpenedLink({ secret }: { readonly secret: string }) {
  const { value: offer, refusal } = useRequest(() => offerOf({ kind: "link", secret }), [secret]);
  if (refusal) {
    return (
      <Notice
        title="This link did not work"
        retry={refusal.code === "server-error" || refusal.code === "store-down"}
      >
        {refusal.message}
      </Notice>
    );
  }
  if (!offer) return <Waiting>Checking the link</Waiting>;
  return (
    <div class="me">
      <h1>Use on this device</h1>
      <div class="panel">
        <Handover offer={offer} />
      </div>
    </div>
  );
}
