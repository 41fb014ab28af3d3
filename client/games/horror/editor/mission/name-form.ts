import { name } from "../../../../../shared/games/horror/content/values.ts";
import { valueAt } from "../../../../../shared/util/paths.ts";
import type { Draft } from "../draft/draft.ts";
import type { Form } from "../forms/form.ts";
import { STARTER_PACK_NAME } from "../origins/copies.ts";

/** The form of a mission's name. A pack of one mission goes by that name until it is given its own. */
export function missionNameForm(draft: Draft): Form {
  return {
    read: (path) => valueAt(draft.pack.value, path),
    write(path, value, options) {
      const pack = draft.pack.peek();
      const follows =
        Object.keys(pack.missions).length === 1 &&
        [STARTER_PACK_NAME, valueAt(pack, path)].includes(pack.name);
      draft.together(() => {
        draft.set(path, value, options);
        if (follows) draft.set(["name"], name.safeParse(value).success ? value : STARTER_PACK_NAME);
      });
    },
  };
}
