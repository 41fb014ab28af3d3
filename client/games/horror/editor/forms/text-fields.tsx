import { freshId, wordsOf } from "../draft/names.ts";
import { type ControlProps, Frame } from "./frame.tsx";
import type { SpecOf } from "./spec.ts";

/** Longer texts get a box that wraps. */
const ONE_LINE = 80;

export function TextField(props: ControlProps<SpecOf<"text">>) {
  const { spec, value, set } = props.slot;
  const isLong = spec.max > ONE_LINE;
  const attributes = {
    class: "input",
    value: String(value ?? ""),
    maxLength: spec.max,
    autocomplete: "off",
    // A pack's text is one line, so a pasted break becomes a space.
    onInput: ({ currentTarget }: { currentTarget: { value: string } }) =>
      set(currentTarget.value.replace(/[\t\r\n]+/g, " "), { merges: true }),
  };
  return (
    <Frame {...props} width={isLong ? "full" : "double"}>
      {(links) =>
        isLong ? (
          <textarea
            {...links}
            {...attributes}
            rows={1}
            onKeyDown={(event) => event.key === "Enter" && event.preventDefault()}
          />
        ) : (
          <input {...links} {...attributes} />
        )
      }
    </Frame>
  );
}

/** Any words, which are kept as an id. */
export function IdField(props: ControlProps) {
  const { value, set } = props.slot;
  return (
    <Frame {...props} width="double">
      {(links) => (
        <input
          {...links}
          key={String(value)}
          class="input"
          defaultValue={wordsOf(String(value))}
          onChange={({ currentTarget }) => set(freshId(currentTarget.value, []))}
        />
      )}
    </Frame>
  );
}

/** `fallback` is the colour that is drawn while the field is left out. */
export function ColourField({ fallback, ...props }: ControlProps & { readonly fallback?: string }) {
  const { value, set } = props.slot;
  return (
    <Frame {...props}>
      {(links) => (
        <input
          {...links}
          class="input colour-input"
          type="color"
          value={String(value ?? fallback)}
          onInput={({ currentTarget }) => set(currentTarget.value, { merges: true })}
        />
      )}
    </Frame>
  );
}
