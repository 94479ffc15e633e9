// Takes away what Chrome 95, the oldest browser, lacks of today's JavaScript.
const TypedArray = Object.getPrototypeOf(Uint8Array);
for (const name of ['findLast', 'findLastIndex', 'toReversed', 'toSorted', 'toSpliced', 'with']) {
  delete Array.prototype[name];
  delete TypedArray.prototype[name];
}
delete String.prototype.isWellFormed;
delete String.prototype.toWellFormed;
delete Object.groupBy;
delete Map.groupBy;
delete Promise.withResolvers;
delete globalThis.structuredClone;
