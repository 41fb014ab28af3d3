import { expect, test } from "vitest";
import { isAllowedEndpoint } from "../../../../server/features/push/sender.ts";
import { readConfig } from "../../../../server/platform/config.ts";

// Strings only: nothing here opens a connection.
const { pushHosts: USUAL } = readConfig({});

test.each([
  "https://fcm.googleapis.com/fcm/send/a",
  "https://updates.push.services.mozilla.com/wpush/v2/a",
  "https://web.push.apple.com/a",
  "https://wns2-par02p.notify.windows.com/w/?token=a",
  "https://FCM.googleapis.com:443/a",
])("%s is a browser's push service", (endpoint) => {
  expect(isAllowedEndpoint(endpoint, USUAL)).toBe(true);
});

test.each([
  "",
  "fcm.googleapis.com/a",
  "http://fcm.googleapis.com/a",
  "https://fcm.googleapis.com:8443/a",
  "https://fcm.googleapis.com.example.org/a",
  "https://fcm.googleapis.com@example.org/a",
  "https://user@fcm.googleapis.com/a",
  "https://example.org/fcm.googleapis.com",
  "https://example.org\\.notify.windows.com/a",
  "https://storage.googleapis.com/a",
  "https://notnotify.windows.com/a",
  "https://localhost/a",
  "https://127.0.0.1/a",
  "https://[::1]/a",
])("%j is not", (endpoint) => {
  expect(isAllowedEndpoint(endpoint, USUAL)).toBe(false);
});

test.each([
  ["Push.example.org", "https://push.example.org/a", true],
  ["push.example.org", "https://eu.push.example.org/a", false],
  ["*.example.org", "https://eu.push.example.org/a", true],
  ["*.example.org", "https://example.org/a", false],
  ["http://example.org:8080/", "http://example.org:8080/a", true],
  ["http://example.org:8080", "http://example.org:8081/a", false],
  ["http://example.org:8080", "https://example.org:8080/a", false],
  ["https://example.org", "blob:https://example.org/a", false],
])("the entry %s and the endpoint %s: %s", (entry, endpoint, isAllowed) => {
  expect(isAllowedEndpoint(endpoint, [entry])).toBe(isAllowed);
});
