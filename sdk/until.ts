import { effect } from "@preact/signals-core";

/** Resolves with the first truthy value that `read` gives, reading again whenever its signals change. */
export function until<T>(read: () => T | undefined | false): Promise<T> {
  return new Promise((resolve, reject) => {
    effect(function () {
      try {
        const value = read();
        if (!value) return;
        resolve(value);
      } catch (error) {
        // Or it would reach whoever changed the signal.
        reject(error);
      }
      this.dispose();
    });
  });
}
