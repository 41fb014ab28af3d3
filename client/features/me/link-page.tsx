import { useCallback, useEffect, useState } from "preact/hooks";
import { parseDeviceLink } from "../../../shared/protocol/devices.ts";
import { useRequest } from "../../ui/hooks.ts";
import { Notice, Waiting } from "../../ui/page/notice.tsx";
import { SiteHeader } from "../../ui/page/site-header.tsx";
import { Handover, offerOf } from "./handover.tsx";
import "./me.css";

/** Opening a link does not use it, so a chat's preview or a camera's own browser cannot spend it. */
export function LinkPage() {
  const secret = useFragment();
  return (
    <>
      <SiteHeader title="Use on this device" />
      <main>
        <OpenedLink key={secret} secret={secret} />
      </main>
    </>
  );
}

function OpenedLink({ secret }: { readonly secret: string }) {
  const { value: offer, refusal: fault } = useRequest(
    useCallback(() => offerOf({ kind: "link", secret }), [secret]),
  );
  if (fault) {
    return (
      <Notice
        title="This link did not work"
        retry={fault.code === "server-error" || fault.code === "store-down"}
      >
        {fault.message}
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

/** A new link pasted over an old one changes only the fragment, and loads no page. */
function useFragment(): string {
  const [hash, setHash] = useState(location.hash);
  useEffect(() => {
    const follow = () => setHash(location.hash);
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  return parseDeviceLink(`/link${hash}`) ?? "";
}
