import { useState } from "preact/hooks";
import type { PackView } from "../../../shared/protocol/packs.ts";
import type { Body } from "../../../shared/protocol/requests.ts";
import { fetchMyPacks, setListing } from "../../net/packs.ts";
import { Select } from "../../ui/forms/select.tsx";
import { Switch } from "../../ui/forms/switch.tsx";
import { useRequest, useSubmit } from "../../ui/hooks.ts";
import { formatTime } from "./text.ts";

interface ListingControlsProps {
  /** One of the player's own. */
  readonly version: PackView;
  readonly onChange: (version: PackView) => void;
}

/** Puts a version in the gallery, by default in the place of the author's older one of the same name. */
export function ListingControls({ version, onChange }: ListingControlsProps) {
  const { id, name, listed } = version;
  const { value: mine = [] } = useRequest(fetchMyPacks, [id, listed]);
  const others = mine.filter((each) => each.listed && each.id !== id);
  const [chosen, setChosen] = useState<string>();
  const replaces = chosen ?? others.find((each) => each.name === name)?.id ?? "";
  const change: Body<"listing"> = listed
    ? { listed: false }
    : { listed: true, replaces: replaces || undefined };
  const { message, submit } = useSubmit(async () => {
    onChange(await setListing(id, change));
    setChosen(undefined);
  });
  return (
    <div class="pack-listing">
      <Switch
        label="List it in the gallery"
        hint={listed ? "Anyone on this server can find it." : "Off: only people with the link can find it."}
        on={listed}
        onChange={submit}
      />
      {!listed && others.length > 0 && (
        <Select
          label="When listed, it takes the place of"
          value={replaces}
          choices={[
            ["", "Nothing: it is a new entry"],
            ...others.map((each) => [each.id, `${each.name}, ${formatTime(each.publishedAt)}`] as const),
          ]}
          onChange={setChosen}
        />
      )}
      {message && (
        <p class="error-text" role="alert">
          {message}
        </p>
      )}
    </div>
  );
}
