import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import type { Icon as IconName } from "../../../../../shared/games/horror/content/looks.ts";
import type { Path } from "../../../../../shared/util/paths.ts";
import { Icon } from "../../../../ui/display/icon.tsx";
import { iconOf } from "../../art/theme.ts";
import { anchor } from "../draft/paths.ts";
import { useSlot } from "./form.ts";
import { labelOf, wordLabel } from "./labels/lookup.ts";
import "./pictures.css";

interface PicturePickerProps {
  /** Of a choice, or of a list of choices. */
  readonly path: Path;
  /** How things would look with that value in the field. */
  readonly picture: (value: unknown) => ComponentChildren;
  readonly hideNames?: boolean;
}

export function PicturePicker({ path, picture, hideNames }: PicturePickerProps) {
  const group = useId();
  const { spec, value, set } = useSlot(path);
  const isList = spec.kind === "list";
  const choice = isList ? spec.item : spec;
  if (choice.kind !== "choice") throw new Error("Only a choice has pictures");
  const { name, none } = labelOf(spec);
  const chosen: unknown[] = [value ?? []].flat();

  function toggle(word: string | undefined) {
    if (!isList) return set(word);
    // With no room for another, the earliest gives way.
    const words = chosen.includes(word)
      ? chosen.filter((each) => each !== word)
      : [...chosen, word].slice(-spec.max);
    set(words.length > 0 ? words : undefined);
  }

  return (
    <fieldset class="picture-picker" aria-label={name} data-names={!hideNames} {...anchor(path)}>
      {[...(none ? [undefined] : []), ...choice.words].map((word) => {
        const title = word ? wordLabel(choice, word) : none;
        return (
          <label key={word} title={title}>
            <input
              type={isList ? "checkbox" : "radio"}
              name={group}
              checked={word ? chosen.includes(word) : value === undefined}
              onChange={() => toggle(word)}
            />
            {picture(isList ? [word] : word)}
            <span class={hideNames ? "visually-hidden" : undefined}>{title}</span>
          </label>
        );
      })}
    </fieldset>
  );
}

export function IconPicker({ path }: { readonly path: Path }) {
  return (
    <PicturePicker
      path={path}
      hideNames
      picture={(icon) => <Icon svg={iconOf({ look: { icon: icon as IconName } })} />}
    />
  );
}
