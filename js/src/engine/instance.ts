import {
  at,
  type Address,
  type Handle,
  type ModelEngine,
  type ModelHandle,
  type RowLayout,
} from './engine.js';
import { TextlogitError, type ErrorCode } from '../common/errors.js';
import { nodeModule } from '../common/node.js';

/** A row's hand-built features. Without `indices`, the positions are the indices. */
export interface Values {
  indices?: readonly number[];
  numbers: ArrayLike<number>;
  /** Without them, the indices are the names. */
  names?: readonly string[];
}

// Jest's jsdom hides these two from the global scope.
const { TextEncoder, TextDecoder } = (
  'TextEncoder' in globalThis ? globalThis : nodeModule('node:util')
) as typeof globalThis;
const encoder = new TextEncoder();
const decoder = new TextDecoder('utf-8', { ignoreBOM: true });

/** A block of WebAssembly memory that grows on demand. */
interface Region {
  address: Address;
  size: number;
}

/** One instance of the engine, and the memory through which rows go in and results come out. */
export class Instance<Engine extends ModelEngine = ModelEngine> {
  readonly engine: Engine;
  /** The engine's own properties are slow to look up, so the busiest two are kept here. */
  readonly predict: ModelEngine['_predict'];
  readonly #failures: ModelEngine['failures'] = [];
  readonly #layout: RowLayout;
  readonly #row: Address;
  readonly #text: Region = { address: 0, size: 0 };
  readonly #values: Region = { address: 0, size: 0 };
  readonly #labels: Region = { address: 0, size: 0 };
  readonly #results: Region = { address: 0, size: 0 };
  #latestValues: Values | undefined;
  #textBytes: Uint8Array = new Uint8Array();
  #words: Uint32Array = new Uint32Array();
  #numbers: Float64Array = new Float64Array();

  constructor(engine: Engine) {
    this.engine = engine;
    this.predict = engine._predict;
    Object.assign(engine, { encoder, decoder }); // For the strings of src/wasm/lean_embind.js.
    engine.failures = this.#failures;
    engine.readStrings = (packed) => this.readStrings(packed);
    engine.nameOfValue = (i) =>
      this.#latestValues?.names?.[i] ?? String(this.#latestValues?.indices?.[i] ?? i);
    this.#layout = { ...engine.rowLayout() };
    this.#row = this.checked(engine.allocate(this.#layout.rowSize));
  }

  /** Passes on the result of an engine call, or throws its failure. */
  checked<Result>(result: Result): Result {
    if (this.#failures.length === 0) return result;
    const { code, message, ...details } = at(this.#failures.splice(0), 0);
    throw new TextlogitError(code as ErrorCode, message, details);
  }

  /** All of memory as doubles. Valid until the next engine call. */
  get numbers(): Float64Array {
    if (this.#words.length === 0) this.#renewViews();
    return this.#numbers;
  }

  /** Room for `count` doubles. */
  results(count: number): Address {
    return this.#reserve(this.#results, 8 * count);
  }

  /** Lays out a row for the engine. It is valid until the next one. */
  writeRow(text: string, values?: Values, labels?: readonly number[]): Address {
    if (3 * text.length > this.#text.size) this.#makeRoomFor(text);
    if (values) this.#writeValues(values);
    if (labels) {
      const start = this.#reserve(this.#labels, 4 * labels.length) >>> 2;
      if (this.#words.length === 0) this.#renewViews();
      for (let i = 0; i < labels.length; i++) this.#words[start + i] = at(labels, i);
    }
    // Growth detaches the views, which leaves them empty.
    if (this.#words.length === 0) this.#renewViews();
    const words = this.#words;
    const row = this.#row;
    const layout = this.#layout;
    words[(row + layout.text) >>> 2] = this.#text.address;
    words[(row + layout.textSize) >>> 2] = text
      ? encoder.encodeInto(text, this.#textBytes).written
      : 0;
    words[(row + layout.values) >>> 2] = this.#values.address;
    words[(row + layout.valueCount) >>> 2] = values ? values.numbers.length : 0;
    words[(row + layout.labels) >>> 2] = this.#labels.address;
    words[(row + layout.labelCount) >>> 2] = labels ? labels.length : 0;
    return row;
  }

  /** A copy in the engine's memory, which the caller must release. */
  copyIn(bytes: Uint8Array): Address {
    const address = this.checked(this.engine.allocate(bytes.length));
    this.engine.HEAPU8.set(bytes, address);
    return address;
  }

  loadModel(file: Uint8Array): ModelHandle {
    const address = this.copyIn(file);
    const handle = this.engine.loadModel(address, file.length);
    this.engine.release(address);
    return this.checked(handle);
  }

  /** Decodes a `PackedStrings`. */
  readStrings(packed: Address): string[] {
    if (this.#words.length === 0) this.#renewViews();
    const words = this.#words;
    const header = packed >>> 2;
    const address = at(words, header + 1);
    const text = decoder.decode(
      this.engine.HEAPU8.subarray(address, address + at(words, header + 2)),
    );
    const strings: string[] = [];
    for (let i = 0, start = 0; i < at(words, header); i++) {
      strings.push(text.slice(start, (start = at(words, header + 3 + i))));
    }
    return strings;
  }

  #makeRoomFor({ length }: string): void {
    this.engine.checkTextLength(length);
    this.checked(undefined);
    this.#reserve(this.#text, 3 * length);
  }

  #writeValues(values: Values): void {
    const { indices, numbers } = (this.#latestValues = values);
    const { valueSize, index, value } = this.#layout;
    let address = this.#reserve(this.#values, valueSize * numbers.length);
    const doubles = this.numbers;
    for (let i = 0; i < numbers.length; i++, address += valueSize) {
      this.#words[(address + index) >>> 2] = indices ? at(indices, i) : i;
      doubles[(address + value) >>> 3] = at(numbers, i);
    }
  }

  #reserve(region: Region, size: number): Address {
    if (size <= region.size) return region.address;
    const grown = Math.max(size, 2 * region.size, 4096);
    const address = this.checked(this.engine.allocate(grown));
    this.engine.release(region.address);
    Object.assign(region, { address, size: grown });
    this.#renewViews();
    return address;
  }

  #renewViews(): void {
    const { buffer } = this.engine.HEAPU8;
    this.#textBytes = new Uint8Array(buffer, this.#text.address, this.#text.size);
    this.#words = new Uint32Array(buffer);
    this.#numbers = new Float64Array(buffer);
  }
}

/** Deletes handles whose owners were garbage-collected. Some edge runtimes have no way to. */
export const finalizer =
  typeof FinalizationRegistry === 'function'
    ? new FinalizationRegistry<Handle>((handle) => {
        handle.delete();
      })
    : undefined;
