// Gzip sees only 32 KB back, so an engine is about 4% smaller when like functions stand together.

/** Functions are compared by their runs of this many bytes. */
const RUN = 6;
/** A run that was last seen this many bytes ago counts half. */
const HALF_DISTANCE = 10_000;

const SECTION = { custom: 0, imports: 2, code: 10 };
const FUNCTION_NAMES = 1;

/** The number of imports, which are all functions, and the code of the other functions. */
function readFunctions(wasm: Buffer): { imports: number; bodies: Buffer[] } {
  let at = 8;
  const readNumber = (): number => {
    const byte = wasm.readUInt8(at++);
    return byte < 128 ? byte : byte - 128 + 128 * readNumber();
  };
  const readSized = (): Buffer => {
    const size = readNumber();
    return wasm.subarray(at, (at += size));
  };
  let imports = 0;
  for (let section; (section = readNumber()) !== SECTION.code;) {
    const end = readNumber() + at;
    if (section === SECTION.imports) imports = readNumber();
    at = end;
  }
  readNumber();
  return { imports, bodies: Array.from({ length: readNumber() }, readSized) };
}

interface Run {
  functions: number;
  lastSeen: number;
}

/** For each function, the runs that it shares with others. */
function sharedRuns(bodies: Buffer[]): Run[][] {
  const runs = new Map<number, Run>();
  const runsOf = (body: Buffer): Run[] => {
    const starts = Array.from({ length: body.length - RUN + 1 }, (_, at) => at);
    return Array.from(new Set(starts.map((at) => body.readIntLE(at, RUN))), (key) => {
      const run = runs.get(key) ?? { functions: 0, lastSeen: -Infinity };
      runs.set(key, run);
      run.functions++;
      return run;
    });
  };
  return bodies.map(runsOf).map((own) => own.filter((run) => run.functions > 1));
}

/** Each next function is the one whose runs, above all the rare ones, were seen most lately. */
function orderByLikeness(bodies: Buffer[]): number[] {
  const left = sharedRuns(bodies).map((runs, index) => ({ runs, index }));
  let position = 0;
  const likeness = ({ runs }: { runs: Run[] }): number => {
    let [seen, all] = [0, 1];
    for (const { functions, lastSeen } of runs) {
      const weight = 1 / Math.sqrt(functions);
      seen += weight / (1 + (position - lastSeen) / HALF_DISTANCE);
      all += weight;
    }
    return seen / all;
  };
  return bodies.flatMap(() => {
    const scores = left.map(likeness);
    return left.splice(scores.indexOf(Math.max(...scores)), 1).map(({ runs, index }) => {
      position += bodies[index]?.length ?? 0;
      for (const run of runs) run.lastSeen = position;
      return index;
    });
  });
}

const number = (value: number): number[] =>
  value < 128 ? [value] : [128 + (value % 128), ...number(value >> 7)];
const sized = (bytes: number[]): number[] => [...number(bytes.length), ...bytes];
const name = (text: string): number[] => sized([...Buffer.from(text)]);

/** Names each function for its place, since Binaryen can order them by their names alone. */
export function nameByPlace(wasm: Buffer): Buffer {
  const { imports, bodies } = readFunctions(wasm);
  const order = orderByLikeness(bodies);
  const names = bodies.flatMap((_, index) => [
    ...number(imports + index),
    ...name(`f${String(order.indexOf(index)).padStart(5, '0')}`),
  ]);
  const contents = [
    ...name('name'),
    FUNCTION_NAMES,
    ...sized([...number(bodies.length), ...names]),
  ];
  return Buffer.concat([wasm, Buffer.from([SECTION.custom, ...sized(contents)])]);
}
