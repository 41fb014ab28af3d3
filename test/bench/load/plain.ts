export const asJson = (value) => JSON.parse(JSON.stringify(value));

/** As long as a browser's. */
export const intentId = (index) => `0123456789abcdef-${index}`;
