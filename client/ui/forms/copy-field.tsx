import { useRef, useState } from "preact/hooks";
import { Button } from "./button.tsx";
import "./copy-field.css";

/** Selects a field and copies its text. Resolves with whether the browser allowed that. */
export async function copyFrom(field: HTMLInputElement | HTMLTextAreaElement): Promise<boolean> {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // Plain HTTP has no clipboard API.
    return document.execCommand("copy");
  }
}

/** A read-only field with a Copy button. */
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
      <Button aria-live="polite" onClick={copy}>
        {copied === value ? "Copied" : "Copy"}
      </Button>
    </div>
  );
}
