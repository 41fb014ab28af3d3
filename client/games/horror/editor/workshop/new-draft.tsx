import { useEffect } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { Refused, refuse } from "../../../../../shared/engine/refusal.ts";
import type { Pack } from "../../../../../shared/games/horror/content/pack.ts";
import { PACKS } from "../../../../../shared/games/horror/packs/catalogue.ts";
import { readDraft } from "../../../../../shared/games/horror/validation/read-draft.ts";
import { draftPath, WORKSHOP_PATH } from "../../../../../shared/protocol/drafts.ts";
import { fetchPackFile } from "../../../../net/packs.ts";
import { useRequest } from "../../../../ui/hooks.ts";
import { NoticePage, Waiting } from "../../../../ui/page/notice.tsx";
import { copyOfMission, copyOfPack } from "../origins/copies.ts";
import { createDraft } from "../saving/library.ts";

type Query = Partial<Record<string, string>>;

async function packFor({ copy, mission = "", from }: Query): Promise<Pack> {
  if (from) return readDraft(await fetchPackFile(from), PACKS);
  const pack = copy ? copyOfPack(copy) : copyOfMission(mission);
  if (!pack) throw new Refused(refuse("malformed", "We have no such pack or mission"));
  return pack;
}

/** It gives its place in the history to the editor, so that Back makes no second draft. */
export function NewDraft({ query }: { readonly query: Query }) {
  const { route } = useLocation();
  const { value: pack, refusal } = useRequest(() => packFor(query), [query.copy, query.mission, query.from]);
  useEffect(() => {
    if (pack) route(draftPath(createDraft(pack)), true);
  }, [pack]);
  if (!refusal) return <Waiting>Loading</Waiting>;
  return (
    <NoticePage title="Nothing was copied" link={{ href: WORKSHOP_PATH, label: "Workshop" }}>
      {refusal.message}
    </NoticePage>
  );
}
