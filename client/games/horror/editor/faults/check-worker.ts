import "../../../../platform/no-eval.ts";
import type { Pack } from "../../../../../shared/games/horror/content/pack.ts";
import { findingsOn } from "./findings.ts";

addEventListener("message", ({ data }: MessageEvent<Pack>) => postMessage(findingsOn(data)));
