import { createHash } from "node:crypto";
import { type Change, changeAffairs } from "../../match/model/match.ts";

/** 16 bits: neighbours seldom collide, and each value stands for some 65,000 IPv4 addresses. */
const HEX_DIGITS = 4;

/** Charges a table's bots to the network of `address`, unless they are charged to one already. */
export function withBotShare(change: Change, address: string): Change {
  if (change.match.affairs.botShare !== undefined) return change;
  const botShare = createHash("sha256").update(address).digest("hex").slice(0, HEX_DIGITS);
  return { ...change, match: changeAffairs(change.match, { botShare }) };
}
