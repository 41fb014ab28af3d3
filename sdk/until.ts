import { effect } from "@preact/signals-core";

/** Resolves with the first truthy value that `read` gives, reading again whenever its signals change. */
export function until<T>(read: () => T | undefined | false): Promise<T> {
  return new Promise((resolve) => {
    effect(function () {
      const value = read();
      if (!value) return;
      this.dispose();
      resolve(value);
    });
  });
}
