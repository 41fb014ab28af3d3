import { request as send } from "node:http";
import { pipeline } from "node:stream";
import type { NextFunction, Request, Response } from "express";
import { Refused } from "../../shared/engine/refusal.ts";
import { NODE_UNREACHABLE } from "../rooms/join.ts";
import { RELAYED_HEADER } from "./relay.ts";

/** Has the node at `address` answer a request, as a reverse proxy would. */
export function forward(address: string, request: Request, response: Response, next: NextFunction): void {
  const onward = send(`http://${address}`, {
    method: request.method,
    path: request.originalUrl,
    // A connection each: a pooled one may be closed just as a POST is sent on it.
    agent: false,
    headers: {
      ...request.headers,
      connection: "close",
      [RELAYED_HEADER]: 1,
      // As this node has established them, since the other may trust it where it would not trust the visitor.
      "x-forwarded-for": request.ip ?? "",
      "x-forwarded-proto": request.protocol,
      "x-forwarded-host": request.host ?? "",
    },
  });
  onward.once("response", (answer) => {
    const { connection: _, ...headers } = answer.headers;
    pipeline(answer, response.writeHead(answer.statusCode ?? 502, headers), () => {});
  });
  onward.on("error", () => (response.headersSent ? response.destroy() : next(new Refused(NODE_UNREACHABLE))));
  response.once("close", () => onward.destroy());
  request.pipe(onward);
}
