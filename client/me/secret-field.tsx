import { useRef, useState } from "preact/hooks";
import { copyField } from "../ui/copy.ts";

/** A link or a code to take away. */
export function SecretField({ label, value }: { readonly label: string; readonly value: string }) {
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<string>();

  async function copy() {
    if (field.current && (await copyField(field.current))) setCopied(value);
  }

  return (
    <div class="me-secret">
      <label class="field">
        {label}
        <input ref={field} class="input" readOnly value={value} onFocus={() => field.current?.select()} />
      </label>
      <button type="button" class="button" aria-live="polite" onClick={copy}>
        {copied === value ? "Copied" : "Copy"}
      </button>
    </div>
  );
}
