// Runs the `js` examples of the docs. Each sees the variables of those above it on its page.
//
// A comment beside or under an expression, if it starts like a value, is a claim about the result.
// Numbers must agree to the digits shown, and `...` stands for any value, or for the rest.

import assert from 'node:assert/strict';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { inspect } from 'node:util';
import ts from 'typescript';
import { skip } from '../support/data.js';

const root = new URL('../../', import.meta.url);
const folder = mkdtempSync(join(tmpdir(), 'textlogit-'));
process.chdir(folder);
after(() => rmSync(folder, { recursive: true }));

const parse = (code) => ts.createSourceFile('example.js', code, ts.ScriptTarget.Latest, true);
const isWildcard = (node) => node.getText() === '_';

function fits(node, value) {
  if (isWildcard(node)) return true;
  if (ts.isObjectLiteralExpression(node) || ts.isArrayLiteralExpression(node)) {
    const parts = [...(node.properties ?? node.elements)];
    const isOpen = parts.length > 0 && isWildcard(parts.at(-1)) && parts.pop();
    return (
      typeof value === 'object' &&
      (isOpen || Object.keys(value).length === parts.length) &&
      parts.every((part, i) => fits(part.initializer ?? part, value[part.name?.text ?? i]))
    );
  }
  if (ts.isStringLiteral(node)) return node.text === value;
  const text = node.getText();
  const decimals = /\.(\d+)$/.exec(text)?.[1].length;
  return typeof value !== 'string' && text === (decimals ? value.toFixed(decimals) : String(value));
}

function check(value, claim) {
  const code = claim.replace(/('[^']*')|\.\.\.|…/g, (_, string) => string ?? '_');
  const pattern = parse(`(${code})`).statements[0].expression.expression;
  assert.ok(fits(pattern, value), `The docs claim ${claim}, but it is ${inspect(value)}`);
}

function claimAfter(statement, code) {
  const comments = /^(?:[ ]*\n?\/\/.*)*/.exec(code.slice(statement.end))[0];
  const claim = comments.replaceAll('//', '').trim();
  return /^([[{'\d-]|(true|false|null)\b)/.test(claim) ? claim : undefined;
}

function instrument(statement, code) {
  if (ts.isImportDeclaration(statement)) {
    const { importClause, moduleSpecifier } = statement;
    const names = importClause.name
      ? `{ default: ${importClause.name.text} }`
      : importClause.getText();
    return `const ${names} = await require(${moduleSpecifier.getText()});`;
  }
  const claim = ts.isExpressionStatement(statement) && claimAfter(statement, code);
  if (!claim) return statement.getText();
  return `check(${statement.expression.getText()}, ${JSON.stringify(claim)});`;
}

function run(blocks) {
  const scopes = blocks.map((code) => parse(code).statements.map((s) => instrument(s, code)));
  const body =
    scopes.map((lines) => `{ ${lines.join('\n')}`).join('\n') + '}'.repeat(blocks.length);
  const require = (name) => import(name.startsWith('.') ? new URL(name, root) : name);
  const start = new Function('require', 'check', 'console', `return (async () => ${body})();`);
  return start(require, check, { log: (value) => value });
}

const docs = readdirSync(new URL('docs', root)).filter((name) => name.endsWith('.md'));
const pages = ['README.md', 'CHANGELOG.md', ...docs.map((name) => `docs/${name}`)];
const read = (page) => readFileSync(new URL(page, root), 'utf8');
const blocksOf = (page) =>
  Array.from(read(page).matchAll(/^```js\n(.*?)^```/gms), ([, code]) => code);

for (const page of pages.filter((name) => blocksOf(name).length > 0)) {
  test(`the examples in ${page} do what they say`, async (t) => {
    const blocks = blocksOf(page);
    const firstWithData = blocks.findIndex((code) => code.includes('readSet'));
    if (firstWithData < 0) return run(blocks);
    await t.test('before the data sets', () => run(blocks.slice(0, firstWithData)));
    await t.test('with the data sets', { skip }, () => run(blocks));
  });
}

test('a false claim is caught', async () => {
  const withClaim = (claim) => run([`({ a: [0.126, 'x'], b: null });\n// ${claim}`]);
  await withClaim("{ a: [0.13, 'x'], b: null }");
  await withClaim('{ a: [0.1, ...], ... }');
  for (const claim of ['{ a: [0.12, ...], ... }', "{ a: [..., 'y'], ... }", '{ b: null }']) {
    await assert.rejects(withClaim(claim), /The docs claim/);
  }
});

test('links lead to files and headings that exist', () => {
  const proseOf = (page) => read(page).replace(/^```.*?^```/gms, '');
  const anchorsOf = (page) =>
    Array.from(proseOf(page).matchAll(/^#+ (.*)/gm), ([, heading]) =>
      `#${heading.toLowerCase().replace(/[^\p{L}\p{N} _-]/gu, '')}`.replaceAll(' ', '-'),
    );
  const leadsNowhere = (url) =>
    !existsSync(url) || (url.hash && !anchorsOf(url).includes(url.hash));
  const broken = pages.flatMap((page) =>
    Array.from(proseOf(page).matchAll(/\]\(([^\s:)]+)\)/g), ([, link]) => link)
      .filter((link) => leadsNowhere(new URL(link, new URL(page, root))))
      .map((link) => `${page}: ${link}`),
  );
  assert.deepEqual(broken, []);
});
