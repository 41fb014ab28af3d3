import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import express, { type RequestHandler } from "express";
import { xFrameOptions } from "helmet";
import { listen } from "../server/http/server.ts";

const LOOPBACK = "127.0.0.1";

/**
 * The monitor calls any method of any room on a GET, with no login. `Host` stops a page that has pointed its
 * own hostname at loopback, and `Sec-Fetch-Site` one that sends its requests straight here.
 */
const refuseForeignPages: RequestHandler = (request, response, next) => {
  const isLocalName = [LOOPBACK, "localhost"].includes(request.hostname);
  const isOwnPage = ["none", "same-origin"].includes(request.get("Sec-Fetch-Site") ?? "none");
  if (isLocalName && isOwnPage) next();
  else response.sendStatus(403);
};

/**
 * Importing `colyseus` loads /etc/environment and .env files, so the environment is put back afterwards. It also
 * installs a JWT `onAuth`, which only the matchmaking routes call, and those are not served.
 */
async function importMonitor() {
  const before = { ...process.env };
  // dotenv reports on standard error, which the server logs as an error.
  process.env.DOTENV_CONFIG_QUIET = "true";
  const { monitor } = await import("colyseus");
  for (const name of Object.keys(process.env)) if (!(name in before)) delete process.env[name];
  Object.assign(process.env, before);
  return monitor;
}

/**
 * Serves Colyseus's monitor, and resolves with its address. It has a listener of its own, because a proxy or
 * tunnel to the game's port also connects from loopback.
 */
export async function serveMonitor(port: number): Promise<string> {
  const monitor = await importMonitor();
  const http = createServer(express().use(refuseForeignPages, xFrameOptions(), monitor({ prefix: "" })));
  await listen(http, { port, host: LOOPBACK }, { port: "PORT", host: "The monitor" });
  const bound = http.address() as AddressInfo;
  return `http://${bound.address}:${bound.port}/`;
}
