import { type HouseRules, houseRulesValidator } from "../../../shared/engine/house-rules.ts";
import { readStorage, writeStorage } from "../../platform/storage.ts";

/** The house rules that this browser's player last chose for a game. */
export function lastSet(game: string): HouseRules | undefined {
  try {
    return houseRulesValidator.parse(JSON.parse(readStorage(`houseRules.${game}`) ?? ""));
  } catch {
    return undefined;
  }
}

export function rememberSet(game: string, houseRules: HouseRules): void {
  writeStorage(`houseRules.${game}`, JSON.stringify(houseRules));
}
