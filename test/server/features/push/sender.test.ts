import { afterAll, expect, test, vi } from "vitest";
import { generateVAPIDKeys } from "web-push";
import { Sender } from "../../../../server/features/push/sender.ts";
import { HOUR_MS } from "../../../../server/platform/time/spans.ts";
import { startPushService } from "../../../support/push-service.ts";

const service = await startPushService();
afterAll(() => service.stop());

const sender = new Sender(generateVAPIDKeys());

async function send(device, tag = "BCDFGHJK") {
  const { endpoint, keys } = device.subscription;
  await sender.send({ endpoint, ...keys }, { message: { tag }, seconds: 60, urgency: "normal" });
  return (await device.next()).headers;
}

test("each match has a topic of its own", async () => {
  const device = service.newDevice();
  expect((await send(device, "BCDFGHJK")).topic).not.toBe((await send(device, "BCDFGHJL")).topic);
});

test("a token is reused for hours, and replaced before it expires or if the clock is set back", async () => {
  const start = Date.now();
  async function tokenAfter(hours) {
    vi.spyOn(Date, "now").mockReturnValue(start + hours * HOUR_MS);
    return (await send(service.newDevice())).authorization;
  }
  const first = await tokenAfter(0);
  expect(await tokenAfter(2)).toBe(first);
  const second = await tokenAfter(11);
  expect(second).not.toBe(first);
  expect(await tokenAfter(0)).not.toBe(second);
});

test.each([
  ["in its body", (response) => response.end('{"reason":\n"BadJwtToken"}'), ': {"reason": "BadJwtToken"}'],
  ["in a header", (response) => response.setHeader("X-WNS-Error-Description", "No key").end(), ": No key"],
  [
    "cut short, if it has no end",
    (response) => response.write("no ".repeat(9999)),
    `: ${"no ".repeat(66)}no`,
  ],
  [
    "without the endpoint or the token",
    (response) => response.end(`${response.req.url} ${response.req.headers.authorization}`),
    ": [hidden] vapid [hidden].[hidden].[hidden], [hidden]",
  ],
])("a refusal gives the service's reason %s", async (_, answer, reason) => {
  const device = service.newDevice();
  device.answer = (response) => answer(Object.assign(response, { statusCode: 403 }));
  await expect(send(device)).rejects.toThrow(new Error(`it answered 403${reason}`));
});
