/* global _free, _malloc, addToLibrary, bindFunction, Emval, GenericWireTypeSize, getWasmTableEntry,
   heap32VectorToArray, HEAPU32, HEAPU8, LibraryManager, Module, readLatin1String, readPointer,
   readString, registeredTypes, registerType, requireRegisteredType, runDestructors */
// Replaces parts of Emscripten's JavaScript library, for a smaller download and a quicker start.
// Bindings may be functions, and classes with methods. There are no overloads, constructors, base
// classes, shared pointers, wide strings or 64-bit integers.

/** Emscripten counts a replacement's parameters, and would keep what the original depends on. */
function replace(name, dependencies, replacement) {
  delete LibraryManager.library[`${name}__deps`];
  addToLibrary({ [name]: replacement, [`${name}__deps`]: dependencies });
}

/* eslint-disable no-unused-vars */
replace('_embind_register_std_wstring', [], (type, characterSize, name) => {});
replace('_embind_register_bigint', [], (type, name, size, least, most) => {});
replace('$emval_get_global', [], () => globalThis);
replace('$getTypeName', [], (type) => type);
replace('$createNamedFunction', [], (name, call) => call);
replace('$readLatin1String', [], (address) =>
  String.fromCharCode(...HEAPU8.subarray(address, HEAPU8.indexOf(0, address))),
);

replace('$registerType', ['$registeredTypes'], (type, conversions) => {
  registeredTypes[type] ??= conversions;
});

replace('$readString', [], (address, end = HEAPU8.indexOf(0, address)) =>
  Module.decoder.decode(HEAPU8.subarray(address, end)),
);
replace('_emval_new_u8string', ['$Emval', '$readString'], (address) =>
  Emval.toHandle(readString(address)),
);

// On the wire, a string is its size and then its bytes, in a block that the receiver frees.
replace(
  '_embind_register_std_string',
  ['$GenericWireTypeSize', '$readPointer', '$readString', '$registerType', 'malloc', 'free'],
  (type, name) =>
    registerType(type, {
      fromWireType(block) {
        const text = readString(block + 4, block + 4 + HEAPU32[block / 4]);
        _free(block);
        return text;
      },
      toWireType(destructors, text) {
        const bytes = Module.encoder.encode(text);
        const block = _malloc(4 + bytes.length);
        HEAPU32[block / 4] = bytes.length;
        HEAPU8.set(bytes, block + 4);
        destructors.push(_free, block);
        return block;
      },
      argPackAdvance: GenericWireTypeSize,
      readValueFromPointer: readPointer,
    }),
);

// `types` has the result's and then the arguments'. A method's first argument is its object.
replace(
  '$bindFunction',
  [
    '$getWasmTableEntry',
    '$heap32VectorToArray',
    '$readLatin1String',
    '$requireRegisteredType',
    '$runDestructors',
  ],
  (owner, name, count, types, signature, invoker, target) => {
    const invoke = getWasmTableEntry(invoker);
    const returnsAddress = readLatin1String(signature)[0] === 'p';
    const typeIds = heap32VectorToArray(count, types);
    let conversions; // A type may be registered after its use.
    owner[readLatin1String(name)] = function (...values) {
      conversions ??= typeIds.map((type) => requireRegisteredType(type, 'A binding'));
      if (owner !== Module) values.unshift(this);
      const destructors = [];
      const wired = [];
      for (let i = 1; i < count; i++)
        wired.push(conversions[i].toWireType(destructors, values[i - 1]));
      const result = invoke(target, ...wired);
      runDestructors(destructors);
      return conversions[0].fromWireType(returnsAddress ? result >>> 0 : result);
    };
  },
);

replace(
  '_embind_register_function',
  ['$bindFunction'],
  (name, count, types, signature, invoker, target, isAsync, isNonNull) =>
    bindFunction(Module, name, count, types, signature, invoker, target),
);

replace(
  '_embind_register_class_function',
  ['$bindFunction', '$registeredTypes'],
  (type, name, count, types, signature, invoker, target, isPureVirtual, isAsync, isNonNull) =>
    bindFunction(registeredTypes[type].methods, name, count, types, signature, invoker, target),
);

replace(
  '_embind_register_class',
  ['$getWasmTableEntry', '$registerType'],
  // prettier-ignore
  (type, pointerType, constPointerType, baseType, actualTypeSignature, actualType, upcastSignature,
   upcast, downcastSignature, downcast, name, destructorSignature, destructor) => {
    class Handle {
      constructor(address) {
        this.$address = address;
      }
      delete() {
        getWasmTableEntry(destructor)(Handle.addressOf(this));
        this.$address = 0;
      }
      static addressOf(handle) {
        if (!handle.$address) throw new Error('The object has been deleted.');
        return handle.$address;
      }
    }
    const conversions = {
      methods: Handle.prototype,
      fromWireType: (address) => (address ? new Handle(address) : null),
      toWireType: (destructors, handle) => (handle === null ? 0 : Handle.addressOf(handle)),
    };
    for (const each of [type, pointerType, constPointerType]) registerType(each, conversions);
  },
);
