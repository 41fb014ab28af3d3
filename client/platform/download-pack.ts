import { packText } from "../../shared/engine/pack-file.ts";
import { download } from "./download.ts";

/** The file is named by the words of the pack's name alone. */
export function downloadPack(pack: { readonly name?: unknown }): void {
  const words = String(pack.name ?? "")
    .toLowerCase()
    .match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["pack"];
  download(new File([packText(pack)], `${words.join("-")}.json`, { type: "application/json" }));
}
