/**
 * Whether an endpoint is at one of the allowed push services. A client chooses its endpoint, so without
 * this anyone could have the server post to any address that it can reach.
 *
 * An entry is a host, `*.` and a domain, or a whole origin. Only the last allows plain HTTP or a port.
 */
export function isAllowedEndpoint(endpoint: string, allowed: readonly string[]): boolean {
  const url = URL.parse(endpoint);
  if (!url || url.username || url.password || !["https:", "http:"].includes(url.protocol)) return false;
  return allowed.some((entry) => covers(entry.toLowerCase(), url));
}

function covers(entry: string, { origin, protocol, port, hostname }: URL): boolean {
  if (entry.includes("://")) return URL.parse(entry)?.origin === origin;
  if (protocol !== "https:" || port !== "") return false;
  return entry.startsWith("*.") ? hostname.endsWith(entry.slice(1)) : hostname === entry;
}
