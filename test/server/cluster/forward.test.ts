import { once } from "node:events";
import { text } from "node:stream/consumers";
import express from "express";
import { expect, onTestFinished, test } from "vitest";
import { forward } from "../../../server/cluster/relay.ts";
import { freePort } from "../../support/ports.ts";

async function serve(...handlers) {
  const http = express().use(handlers).listen(0, "127.0.0.1");
  onTestFinished(() => http.close().closeAllConnections());
  await once(http, "listening");
  return `127.0.0.1:${http.address().port}`;
}

const forwardingTo = (address) =>
  serve(
    (request, response, next) => forward(address, request, response, next),
    (error, _request, response, _next) => response.status(503).json(error.refusal),
  );

test("a forwarded request keeps its body and its sender's true address, and its answer comes back whole", async () => {
  const peer = await serve(async (request, response) => {
    const { url, headers } = request;
    response
      .status(201)
      .cookie("a", "1")
      .json({ url, from: headers["x-forwarded-for"], body: await text(request) });
  });
  const response = await fetch(`http://${await forwardingTo(peer)}/api/tables?page=1`, {
    method: "POST",
    body: "hello",
    headers: { "x-forwarded-for": "claimed" },
  });
  expect([response.status, response.headers.get("set-cookie")]).toEqual([201, "a=1; Path=/"]);
  expect(await response.json()).toEqual({ url: "/api/tables?page=1", from: "127.0.0.1", body: "hello" });
});

test("if the other node has gone too, the request is refused with a reason", async () => {
  const response = await fetch(`http://${await forwardingTo(`127.0.0.1:${await freePort()}`)}/api/me`);
  expect(await response.json()).toMatchObject({ code: "store-down" });
});
