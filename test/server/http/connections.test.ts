import { once } from "node:events";
import { createServer } from "node:http";
import { connect } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { trackConnections } from "../../../server/http/server.ts";

test("a stopping server does not wait for an upgraded socket that its client keeps open", async () => {
  const http = createServer();
  const destroyConnections = trackConnections(http);
  await once(http.listen(0, "127.0.0.1"), "listening");
  const client = connect(http.address().port, "127.0.0.1");
  onTestFinished(() => void client.destroy());
  client.write("GET / HTTP/1.1\r\nHost: holdout\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n\r\n");
  const [, socket] = await once(http, "upgrade");

  const closed = once(http.close(), "close");
  destroyConnections();
  expect(socket.destroyed).toBe(true);
  await closed;
});
