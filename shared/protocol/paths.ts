import { plainText } from "../util/pasted.ts";
import { readCode, tablePath } from "./codes.ts";
import { linkPath, readLink } from "./devices.ts";
import { profilePath, readProfileLink } from "./ratings.ts";

interface Address {
  readonly pathname: string;
  readonly search: string;
  readonly hash: string;
}

/** A page's address, without whatever was stuck to the end of the link that led there. */
export function cleanAddress({ pathname, search, hash }: Address): string {
  const secret = readLink(pathname + hash);
  return secret === undefined ? cleanPath(pathname) + search + hash : linkPath(secret);
}

export function cleanPath(path: string): string {
  const [, page, rest = ""] = /^\/([trp])\/(.*)/.exec(path) ?? [];
  if (page === "p") return profilePath(readProfileLink(path) ?? "");
  const code = readCode(`/t/${rest}`) ?? readCode(rest);
  if (code) return page === "t" ? tablePath(code) : `/r/${code}`;
  // A table's page says that a code is wrong. Every other path is made of plain words.
  return page ? path : (/^(?:\/[a-z\d]+)+(?![\w/-]*[a-z\d])/i.exec(plainText(path))?.[0] ?? path);
}
