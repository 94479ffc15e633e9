// Programs that run as they are pasted, and print what the page shows.
import type { AnyModel, Fields } from 'textlogit';
import { percent } from 'textlogit/table';
import { labelsOf } from './reading.js';

/** No text can end a line comment or a script element. */
const harmless = (text: string) =>
  text.replace(
    /[<\p{Cc}\p{Cs}\p{Zl}\p{Zp}]/gu,
    (unsafe) => `\\u${unsafe.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );

export const quoted = (text: string) => `'${harmless(text.replace(/['\\]/g, '\\$&'))}'`;

/** `import()` inside a function works in a CommonJS project as well as in a module. */
export const program = (lines: string[]) => `// npm install textlogit
async function main() {
${lines.map((line) => line && `  ${line}`).join('\n')}
}
main();`;

/** The lines that classify an input with `model`, and its real result. */
export function predictionLines(model: AnyModel, input: Fields): string[] {
  const prediction = model.predict(input);
  const argument = input.features ? harmless(JSON.stringify(input)) : quoted(input.text ?? '');
  const labels = harmless(labelsOf(prediction).join(', '));
  return 'labels' in prediction
    ? [
        `const { labels } = model.predict(${argument});`,
        `console.log(labels.join(', '));`,
        `// Prints: ${labels}`,
      ]
    : [
        `const { label, probability } = model.predict(${argument});`,
        'console.log(`${label} ${(100 * probability).toFixed(1)}%`);',
        `// Prints: ${labels} ${percent(prediction.probability)}`,
      ];
}
