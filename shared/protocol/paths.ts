import { plainText } from "../util/text.ts";
import { campaignPath, parseCampaignCode } from "./campaigns.ts";
import { matchPath, parseCode } from "./codes.ts";
import { deviceLinkPath, parseDeviceLink } from "./devices.ts";
import { packPath, parsePackId } from "./packs.ts";
import { parseProfileLink, profilePath } from "./ratings.ts";

/** With a moment, the link opens there. */
export function replayPath(code: string, moment?: number): string {
  return moment === undefined ? `/r/${code}` : `/r/${code}?at=${moment}`;
}

interface Address {
  readonly pathname: string;
  readonly search: string;
  readonly hash: string;
}

/** A page's address, without any punctuation that was pasted with the link. */
export function cleanAddress({ pathname, search, hash }: Address): string {
  const secret = parseDeviceLink(pathname + hash);
  return secret === undefined ? cleanPath(pathname) + search + hash : deviceLinkPath(secret);
}

export function cleanPath(path: string): string {
  const campaign = path.startsWith("/n/") && parseCampaignCode(path);
  if (campaign) return campaignPath(campaign);
  const pack = path.startsWith("/packs/") && parsePackId(path);
  if (pack) return packPath(pack);
  const [, page, rest = ""] = /^\/([trp])\/(.*)/.exec(path) ?? [];
  if (page === "p") return profilePath(parseProfileLink(path) ?? "");
  const code = parseCode(`/t/${rest}`) ?? parseCode(rest);
  if (code) return page === "t" ? matchPath(code) : `/r/${code}`;
  // A match's page says that a code is wrong. Every other path is made of plain words.
  return page ? path : (/^(?:\/[a-z\d]+)+(?![\w/-]*[a-z\d])/i.exec(plainText(path))?.[0] ?? path);
}
