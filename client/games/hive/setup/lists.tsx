import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { READY_MADE } from "../../../../shared/games/hive/content/ready-made.ts";
import { type GangList, readGangList } from "../../../../shared/games/hive/list/read.ts";
import { writeGangList } from "../../../../shared/games/hive/list/write.ts";
import { must } from "../../../../shared/util/collections.ts";
import { CardDialog } from "../../../ui/dialogs/dialog.tsx";
import { Button } from "../../../ui/forms/button.tsx";
import { copyFrom } from "../../../ui/forms/copy-field.tsx";

const EXAMPLE = writeGangList(must(READY_MADE[0], "ready-made team").gang);

interface PasteListProps {
  readonly list: string;
  readonly onType: (list: string) => void;
  readonly onRead: (list: GangList) => void;
}

export function PasteList({ list, onType, onRead }: PasteListProps) {
  const [problem, setProblem] = useState<string>();
  const field = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => field.current?.focus(), []);

  function submit(event: Event) {
    event.preventDefault();
    const read = readGangList(list);
    if (!("error" in read)) return onRead(read);
    const { line, message } = read.error;
    setProblem(message);
    if (field.current) showLine(field.current, line ?? 1);
  }

  return (
    <form class="panel column gang-builder" onSubmit={submit}>
      <label class="field">
        Gang list
        <textarea
          ref={field}
          class="input"
          rows={7}
          spellcheck={false}
          placeholder={EXAMPLE}
          value={list}
          aria-invalid={problem !== undefined}
          aria-describedby="list-error"
          onInput={(event) => onType(event.currentTarget.value)}
        />
      </label>
      {problem && (
        <p id="list-error" class="error-text" role="alert">
          {problem}
        </p>
      )}
      <div class="wrapping-row">
        <p class="hint">One member to a line, from a forum post, a chat or a spreadsheet.</p>
        <Button type="submit" primary>
          Read the list
        </Button>
      </div>
    </form>
  );
}

/** Puts the caret at the end of a line. Selecting the line would let the next key wipe it. */
function showLine(field: HTMLTextAreaElement, line: number): void {
  const end = field.value.split("\n", line).join("\n").length;
  field.focus();
  field.setSelectionRange(end, end);
}

/** Copies the gang as it opens, and shows the text in case the browser would not. */
export function CleanList({ gang, onClose }: { readonly gang: GangList; readonly onClose: () => void }) {
  const [isCopied, setCopied] = useState(false);
  const field = useRef<HTMLTextAreaElement>(null);
  useEffect(() => {
    if (field.current) copyFrom(field.current).then(setCopied);
  }, []);
  return (
    <CardDialog title="Your gang as text" class="column" onClose={onClose}>
      <textarea
        ref={field}
        class="input"
        rows={6}
        readOnly
        aria-label="Clean form"
        value={writeGangList(gang)}
      />
      <p class="soft" role="status">
        {isCopied ? "Copied. It reads back as the same gang." : "The text is selected: copy it from there."}
      </p>
    </CardDialog>
  );
}
