/** Each engine's module in js/src/embedded, and the name of its files in js/prebuilt. */
export const ENGINES = { full: 'textlogit', small: 'textlogit.predict' };
