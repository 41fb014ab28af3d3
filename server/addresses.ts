import { networkInterfaces } from "node:os";

/** Where others on this machine's network can reach the server, if it is on one. */
export function networkOrigin(port: number | undefined): string | undefined {
  const address = Object.values(networkInterfaces())
    .flat()
    .find((each) => each?.family === "IPv4" && !each.internal)?.address;
  return address && `http://${address}:${port}`;
}
