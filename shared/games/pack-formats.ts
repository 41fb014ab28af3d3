import type { PackFormat } from "../engine/packs.ts";
import { horrorPacks } from "./horror/pack-format.ts";

/** Apart from `GAMES`, so that only those who read a stranger's pack load its checks. */
export const PACK_FORMATS: readonly PackFormat[] = [horrorPacks];
