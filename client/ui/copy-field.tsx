import { useRef, useState } from "preact/hooks";
import { copyFrom } from "./copy.ts";
import "./copy-field.css";

/** A link or a code to take away. */
export function CopyField({ label, value }: { readonly label: string; readonly value: string }) {
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<string>();

  async function copy() {
    if (field.current && (await copyFrom(field.current))) setCopied(value);
  }

  return (
    <div class="copy-field">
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
