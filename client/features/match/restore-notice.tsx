import { useState } from "preact/hooks";
import "../../ui/banner.css";

/** Says why the table has gone back to an earlier `version`. */
export function RestoreNotice({ version }: { readonly version: number }) {
  const [dismissed, setDismissed] = useState(false);
  if (dismissed) return null;
  return (
    <div class="banner">
      <p>
        {version === 0
          ? "The server was restored from a backup. This table went back to before its start, and has new dice."
          : `The server was restored from a backup. The match went back to action ${version}, and has new dice from there.`}
      </p>
      <button
        type="button"
        class="button button-quiet"
        aria-label="Dismiss"
        onClick={() => setDismissed(true)}
      >
        ×
      </button>
    </div>
  );
}
