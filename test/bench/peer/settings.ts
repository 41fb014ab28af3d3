/** The fastest that `npm run bench -- --peer-settings` finds. Its sockets are always WebSockets, uncompressed. */
export const FASTEST = {
  production: true,
  deltaState: false,
  disableUndo: true,
  autoFreeze: false,
  contentInG: false,
};

/** Those settings, and then each of them switched alone. */
export const VARIANTS = {
  chosen: FASTEST,
  ...Object.fromEntries(
    Object.entries(FASTEST).map(([name, value]) => [`${name}: ${!value}`, { ...FASTEST, [name]: !value }]),
  ),
};
