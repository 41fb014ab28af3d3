import { isInDoubt, StoreError } from "../platform/store-error.ts";

export { MatchedAlready } from "../match/store/matchings.ts";

export const InDoubt = { [Symbol.hasInstance]: isInDoubt };

export function blameStore(error: unknown): never {
  throw error;
}

export function isStoreError(error: unknown): boolean {
  return error instanceof StoreError;
}
