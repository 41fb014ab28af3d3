import { Lazy } from "../../ui/page/lazy.tsx";

const loadRecover = () => import("./recover.tsx");

/** Safari has had its own flag for this since before it knew the media query. */
function isInstalledApp(): boolean {
  return (
    matchMedia("(display-mode: standalone)").matches ||
    ("standalone" in navigator && navigator.standalone === true)
  );
}

/** For a visitor with no player. An app on an iPhone's Home Screen has its own storage, and links open in Safari. */
export function AppWelcome() {
  if (!isInstalledApp()) return null;
  return (
    <Lazy load={loadRecover}>
      {({ Recover }) => (
        <Recover title="Already play in your browser?">
          This app does not know you yet. In your browser, open Holdout, choose your name at the top, then
          “Make a link”. Copy the link and paste it here. A recovery code works too.
        </Recover>
      )}
    </Lazy>
  );
}
