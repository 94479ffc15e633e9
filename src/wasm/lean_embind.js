/* global addToLibrary, getWasmTableEntry, LibraryManager */
// Replaces parts of Emscripten's JavaScript library.
delete LibraryManager.library._embind_register_std_wstring__deps;
delete LibraryManager.library.$attachFinalizer__deps;
addToLibrary({
  // With more than 2 GB allowed, Embind looks its function up again for each call. Once is enough.
  $getDynCaller__deps: ['$getWasmTableEntry'],
  $getDynCaller: (signature, pointer) => {
    const target = getWasmTableEntry(pointer);
    return signature[0] === 'p' ? (...args) => target(...args) >>> 0 : target;
  },

  $emval_get_global: () => globalThis,

  // No binding has a wide string, a shared pointer or a base class.
  // eslint-disable-next-line no-unused-vars -- Emscripten counts the parameters.
  _embind_register_std_wstring: (type, characterSize, name) => {},
  $attachFinalizer: (handle) => handle,
  $genericPointerToWireType: () => {
    throw new Error('lean_embind.js leaves out shared pointers and base classes.');
  },
});
