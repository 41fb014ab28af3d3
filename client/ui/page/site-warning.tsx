import { signal } from "@preact/signals";
import { outdated, requireSameBuild } from "../../net/build.ts";
import { refusalOf } from "../../net/http.ts";
import { dismissSignOutNotice, identityIsUnsaved, signOutNotice } from "../../net/identity.ts";
import { Button } from "../forms/button.tsx";
import { useListener } from "../hooks.ts";
import "./banner.css";

const offline = signal(!navigator.onLine);
for (const change of ["online", "offline"])
  addEventListener(change, () => (offline.value = !navigator.onLine));

const storageNoted = signal(false);

/** A banner with the most serious of: offline, outdated build, signed out, storage blocked. */
export function SiteWarning() {
  useListener(document, "visibilitychange", () => document.hidden || requireSameBuild().catch(refusalOf));
  const warning = worst();
  return <div aria-live="polite">{warning && <div class="banner">{warning}</div>}</div>;
}

function worst() {
  if (offline.value) return <p>You are offline. Holdout carries on when the network is back.</p>;
  if (outdated.value) {
    return (
      <>
        <p>Holdout has been updated.</p>
        <Button primary onClick={() => location.reload()}>
          Reload
        </Button>
      </>
    );
  }
  if (signOutNotice.value) {
    return (
      <>
        <p role="alert">{signOutNotice.value}</p>
        <Button onClick={dismissSignOutNotice}>Got it</Button>
      </>
    );
  }
  if (!identityIsUnsaved.value || storageNoted.value) return undefined;
  return (
    <>
      <p>
        This browser blocks storage and cookies, so your seat lasts only as long as this tab, and a reload
        loses it. <a href="/me">A recovery code</a> brings it back.
      </p>
      <Button onClick={() => (storageNoted.value = true)}>Got it</Button>
    </>
  );
}
