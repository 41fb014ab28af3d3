import { test } from "vitest";
import { describeStores } from "../support/stores.ts";
import { expectToPlayOn, KEPT_STORES, restore } from "./fixtures.ts";

describeStores("a kept store", (newLocation) => {
  test.each(KEPT_STORES)("%s opens whole, and plays on", async (name) => {
    const location = await newLocation();
    await expectToPlayOn(location, await restore(name, location));
  });
});
