/* global addToLibrary, getWasmTableEntry, heap32VectorToArray, LibraryManager, Module, readLatin1String,
   registeredTypes, registerType, runDestructors, whenDependentTypesAreResolved, bindFunction */
// Replaces parts of Emscripten's JavaScript library, for a smaller download and a quicker start.
// Bindings may be functions, and classes with methods. There are no overloads, constructors, base
// classes, shared pointers, wide strings or 64-bit integers.

/** Emscripten counts a replacement's parameters, and would keep what the original depends on. */
function replace(name, dependencies, replacement) {
  delete LibraryManager.library[`${name}__deps`];
  addToLibrary({ [name]: replacement, [`${name}__deps`]: dependencies.map((it) => `$${it}`) });
}

/* eslint-disable no-unused-vars */
replace('_embind_register_std_wstring', [], (type, characterSize, name) => {});
replace('_embind_register_bigint', [], (type, name, size, least, most) => {});
replace('$emval_get_global', [], () => globalThis);
replace('$getTypeName', [], (type) => type);

// `types` has the result's and then the arguments'. A method's first argument is its object.
replace(
  '$bindFunction',
  [
    'getWasmTableEntry',
    'heap32VectorToArray',
    'readLatin1String',
    'runDestructors',
    'whenDependentTypesAreResolved',
  ],
  (owner, name, count, types, signature, invoker, target) => {
    const invoke = getWasmTableEntry(invoker);
    const isMethod = owner !== Module;
    const returnsAddress = readLatin1String(signature)[0] === 'p';
    whenDependentTypesAreResolved([], heap32VectorToArray(count, types), ([result, ...rest]) => {
      owner[readLatin1String(name)] = function (...values) {
        const destructors = [];
        const wired = [target];
        for (let i = 0; i < rest.length; i++) {
          const value = isMethod && i === 0 ? this : values[isMethod ? i - 1 : i];
          wired.push(rest[i].toWireType(destructors, value));
        }
        const returned = invoke(...wired);
        runDestructors(destructors);
        return result.fromWireType(returnsAddress ? returned >>> 0 : returned);
      };
      return [];
    });
  },
);

replace(
  '_embind_register_function',
  ['bindFunction'],
  (name, count, types, signature, invoker, target, isAsync, isNonNull) =>
    bindFunction(Module, name, count, types, signature, invoker, target),
);

replace(
  '_embind_register_class_function',
  ['bindFunction', 'registeredTypes'],
  (type, name, count, types, signature, invoker, target, isPureVirtual, isAsync, isNonNull) =>
    bindFunction(registeredTypes[type].methods, name, count, types, signature, invoker, target),
);

replace(
  '_embind_register_class',
  ['getWasmTableEntry', 'registerType'],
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
