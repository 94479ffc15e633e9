/* global addToLibrary, getWasmTableEntry */
// With more than 2 GB allowed, Embind looks its function up again for each call. This does it once.
addToLibrary({
  $getDynCaller__deps: ['$getWasmTableEntry'],
  $getDynCaller: (signature, pointer) => {
    const target = getWasmTableEntry(pointer);
    return signature[0] === 'p' ? (...args) => target(...args) >>> 0 : target;
  },
});
