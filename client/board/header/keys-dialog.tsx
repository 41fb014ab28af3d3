import { CardDialog } from "../../ui/dialogs/dialog.tsx";
import { type BoundKey, boundKeys } from "../../ui/input/keys.ts";
import { preferences } from "../../ui/preferences.ts";
import { BOARD_KEYS } from "../viewport/cursor.ts";
import "./keys-dialog.css";

const EVERYWHERE = [{ key: "Tab", label: "Go to the next control" }];

const LOG_KEYS = [
  { key: "↑ ↓", label: "Go through the lines" },
  { key: "Enter", label: "Open a line to its dice and rule" },
];

export function KeysDialog({ onClose }: { readonly onClose: () => void }) {
  return (
    <CardDialog title="Keys" class="keys" onClose={onClose}>
      {!preferences.letterKeys.value && <p class="soft">Single-key shortcuts are off in Settings.</p>}
      <KeyList title="On this page" keys={[...boundKeys.value, ...EVERYWHERE]} />
      <KeyList title="While the board has the focus" keys={BOARD_KEYS} />
      <KeyList title="While the log has the focus" keys={LOG_KEYS} />
    </CardDialog>
  );
}

function KeyList({ title, keys }: { readonly title: string; readonly keys: readonly BoundKey[] }) {
  return (
    <>
      <h3 class="eyebrow">{title}</h3>
      <dl>
        {keys.map(({ key, label }) => (
          <div key={`${key} ${label}`}>
            <dt>
              <kbd>{key === " " ? "Space" : key}</kbd>
            </dt>
            <dd>{label}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}
