export const asJson = (value) => JSON.parse(JSON.stringify(value));

/** As long as a browser's. */
export const intentId = (index) => index.toString(16).padStart(32, "0");
