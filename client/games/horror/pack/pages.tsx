import type { Pack } from "../../../../shared/games/horror/content/pack.ts";
import { type Cover, missionsOf } from "../../../../shared/games/horror/packs/covers.ts";
import type { PackPages } from "../../../board/pack-pages.ts";
import { CoverPicture } from "../setup/mission-picture.tsx";
import { Cards } from "./cards.tsx";

export default { missionsOf, CoverPicture, Cards } satisfies PackPages<Pack, Cover>;
