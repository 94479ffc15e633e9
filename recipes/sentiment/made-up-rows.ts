// Rows in a language of which there is little text: runs of its words, labelled by their polarities.
// They teach the words' stems and characters, and tell the pruner which words are common.
import { listOf, type Language } from './languages.js';
import { pick, sampler, type Random } from './random.js';
import { sentiments, type Row } from './row.js';
import type { TaughtWord } from './teacher.js';

/** A run whose polarities sum to less is neutral, and one whose sum is over twice this never is. */
const faint = 0.3;
/** A negator beside plain words mostly tells of something that is missing or does not work. */
const complainingNegators = 0.7;

const opposite = (label: Row['label']) => (label === 'positive' ? 'negative' : 'positive');

export function madeUpRows(
  language: Language,
  vocabulary: readonly TaughtWord[],
  cues: ReadonlySet<string>,
  count: number,
  random: Random,
): Row[] {
  const words = vocabulary.filter(([word]) => !cues.has(word));
  const anyWord = sampler(words, ([, share]) => share ** 0.8, random);
  const strongWord = sampler(words, ([, share, polarity]) => share ** 0.45 * polarity ** 2, random);
  const one = (name: string) => pick(listOf(language, name), random);
  const has = (name: string) => listOf(language, name).length > 0;
  const join = (...parts: string[]) => parts.join(language.space);
  const some = (most: number) => Array.from({ length: Math.floor(random() * (most + 1)) }, anyWord);
  // The Korean list holds stems and endings apart.
  const spell = (run: readonly TaughtWord[]) =>
    run.map(([word]) => word + (language.code === 'ko' && random() < 0.5 ? '' : language.space));

  function run(middle: TaughtWord): Row {
    const all = [...some(3), middle, ...some(3)];
    const sum = all.reduce((total, [, , polarity]) => total + polarity, 0);
    const isNeutral = Math.abs(sum) < faint * (1 + random());
    return {
      text: spell(all).join('').trim(),
      label: isNeutral ? 'neutral' : sum > 0 ? 'positive' : 'negative',
    };
  }

  function verdict(): Row {
    const label = pick(['positive', 'negative'] as const, random);
    const word = one(label === 'positive' ? 'praise' : 'blame');
    const kind = random();
    if (kind < 0.3) return { text: join(...spell(some(2)), one(label)), label };
    if (kind < 0.7 || !has('denials'))
      return { text: join(one('things'), one('links'), word), label };
    return { text: join(one('things'), one('denials').replace('*', word)), label: opposite(label) };
  }

  function negated(): Row {
    const [word, , polarity] = random() < 0.6 ? strongWord() : anyWord();
    const cue = one(has('postNegation') && !has('denials') ? 'postNegation' : 'negation');
    const phrase = has('denials') ? one('denials').replace('*', word) : join(word, cue);
    const ofPlain = random() < complainingNegators ? 'negative' : 'neutral';
    const label = polarity < -2.5 * faint ? 'positive' : polarity > faint ? 'negative' : ofPlain;
    return { text: join(one('things'), phrase), label };
  }

  function complaint(): Row {
    const [word, , polarity] = random() < 0.3 ? strongWord() : anyWord();
    if (polarity < -faint) return complaint();
    return { text: join(one('things'), one('complaints').replace('*', word)), label: 'negative' };
  }

  function turned(): Row {
    const [before, after] = [verdict(), verdict()];
    return { text: join(before.text, one('contrast'), after.text), label: after.label };
  }

  function wished(): Row {
    if (!has('wishes')) return verdict();
    const wish = one('wishes').replace('…', anyWord()[0]);
    return { text: join(wish, ...spell(some(2)), one('praise')), label: 'negative' };
  }

  const fact = (): Row => ({
    text: join(one(pick(['things', 'people'], random)), one('neutral')),
    label: 'neutral',
  });

  const makers: [share: number, make: () => Row][] = [
    [44, () => run(strongWord())],
    [22, () => run(anyWord())],
    [15, verdict],
    [6, negated],
    [8, complaint],
    [3, turned],
    [1, wished],
    [3, fact],
  ];
  const anyMaker = sampler(makers, ([share]) => share, random);
  const stop = language.space === '' ? '。' : language.code === 'hi' ? '।' : '.';
  const rows = Array.from({ length: count }, () => ({ ...anyMaker()[1](), weight: 0.6 }));
  const written = sentiments.flatMap((label) =>
    listOf(language, label).map((text) => ({ text, label, weight: 4 })),
  );
  return [...rows, ...written, ...written].map((row) => ({
    ...row,
    text: row.text + pick(['', stop], random),
  }));
}
