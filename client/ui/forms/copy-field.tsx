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

interface CopyFieldProps {
  readonly label: string;
  readonly value: string;
  /** For a text of several lines. */
  readonly rows?: number;
}

/** A read-only field with a Copy button. */
export function CopyField({ label, value, rows }: CopyFieldProps) {
  const field = useRef<HTMLInputElement & HTMLTextAreaElement>(null);
  const [copied, setCopied] = useState<string>();

  async function copy() {
    if (field.current && (await copyFrom(field.current))) setCopied(value);
  }

  const shared = {
    ref: field,
    class: "input",
    readOnly: true,
    value,
    onFocus: () => field.current?.select(),
  };
  return (
    <div class="copy-field">
      {/* biome-ignore lint/a11y/noLabelWithoutControl: either control is inside it */}
      <label class="field">
        {label}
        {rows ? <textarea {...shared} rows={rows} /> : <input {...shared} />}
      </label>
      <Button aria-live="polite" onClick={copy}>
        {copied === value ? "Copied" : "Copy"}
      </Button>
    </div>
  );
}
