/* global addToLibrary, getWasmTableEntry, LibraryManager */
// Replaces parts of Emscripten's JavaScript library.
delete LibraryManager.library._embind_register_std_wstring__deps;
addToLibrary({
  // With more than 2 GB allowed, Embind looks its function up again for each call. Once is enough.
  $getDynCaller__deps: ['$getWasmTableEntry'],
  $getDynCaller: (signature, pointer) => {
    const target = getWasmTableEntry(pointer);
    return signature[0] === 'p' ? (...args) => target(...args) >>> 0 : target;
  },

  // No binding takes a wide string.
  _embind_register_std_wstring: () => {},
});
