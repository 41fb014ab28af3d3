import { request as send } from "node:http";
import { pipeline } from "node:stream";
import type { NextFunction, Request, Response } from "express";
import { Refused } from "../../shared/engine/refusal.ts";
import { NODE_UNREACHABLE } from "../rooms/join.ts";
import { RELAYED_HEADER } from "./relay.ts";

/** Reverse-proxies a request to the node at `address`. */
export function forward(address: string, request: Request, response: Response, next: NextFunction): void {
  const upstream = send(`http://${address}`, {
    method: request.method,
    path: request.originalUrl,
    // No keep-alive: a pooled one may be closed just as a POST is sent on it.
    agent: false,
    headers: {
      ...request.headers,
      connection: "close",
      [RELAYED_HEADER]: 1,
      // Overwritten with the values that this node resolved, since the other node trusts them.
      "x-forwarded-for": request.ip ?? "",
      "x-forwarded-proto": request.protocol,
      "x-forwarded-host": request.host ?? "",
    },
  });
  upstream.once("response", (reply) => {
    const { connection: _, ...headers } = reply.headers;
    pipeline(reply, response.writeHead(reply.statusCode ?? 502, headers), () => {});
  });
  upstream.on("error", () =>
    response.headersSent ? response.destroy() : next(new Refused(NODE_UNREACHABLE)),
  );
  response.once("close", () => upstream.destroy());
  request.pipe(upstream);
}
