// What is praised and what is blamed: the words that stand in positive or in negative segments,
// and carry no sentiment themselves.
import { load, type Model } from 'textlogit';
import { loadClassic } from 'textlogit/classic';
import type { Pace } from './pace.js';
import type { Sorting } from './sorting.js';

/** Longer files are sampled evenly, since cutting words is slow. */
const MOST_CHARACTERS = 2_000_000;
const MOST_TOPICS = 8;
const LEAST_ROWS = 2;
/** A word that is this likely to be praise or blame when it stands alone is no topic. */
const OPINION = 0.75;
/** Where a language has articles, a topic is a word that often follows one. */
const ARTICLES = new Set(
  'the my our their your this el la los las le les il lo gli der die das dem het'.split(' '),
);
const AFTER_ARTICLE = 0.15;
/** In texts of such a language, at least this share of the words follow one. */
const WITH_ARTICLES = 0.02;
/** Without articles, length must tell a topic from grammar, in scripts that spell words out. */
const LONG_WORD = /.{4}|[\p{Script=Han}\p{Script=Katakana}\p{Script=Hangul}]/u;

const segmenter = new Intl.Segmenter(undefined, { granularity: 'word' });

type Side = 'positive' | 'negative';

/** The rows in which a word stands on each side, and how often it is used. */
type Mention = Record<Side, number[]> & { uses: number; afterArticle: number };

function noteMentions(model: Model, text: string, row: number, mentions: Map<string, Mention>) {
  for (const { label, text: part } of model.segments(text)) {
    let previous = '';
    for (const { segment: word, isWordLike } of segmenter.segment(part.toLowerCase())) {
      if (!isWordLike) continue;
      const mention = mentions.get(word) ?? {
        positive: [],
        negative: [],
        uses: 0,
        afterArticle: 0,
      };
      mentions.set(word, mention);
      mention.uses++;
      mention.afterArticle += Number(ARTICLES.has(previous));
      previous = word;
      const rows = label === 'positive' || label === 'negative' ? mention[label] : [];
      if (rows.at(-1) !== row) rows.push(row);
    }
  }
}

function rankTopics(mentions: Map<string, Mention>, isPlain: (word: string) => boolean) {
  const total = (count: (mention: Mention) => number) =>
    [...mentions.values()].reduce((sum, mention) => sum + count(mention), 0);
  const sided = ({ positive, negative }: Mention) => positive.length + negative.length;
  const hasArticles = total((it) => it.afterArticle) >= WITH_ARTICLES * total((it) => it.uses);
  const isTopic = (word: string, { uses, afterArticle }: Mention) =>
    /^[\p{L}\p{M}]{2,}$/u.test(word) &&
    (hasArticles ? afterArticle >= AFTER_ARTICLE * uses : LONG_WORD.test(word)) &&
    isPlain(word);

  const topics = (side: Side) => {
    const expected = total((it) => it[side].length) / total(sided);
    // How far a word's count is above chance, in units that grow as its spread does.
    const lean = (it: Mention) => (it[side].length - expected * sided(it)) / Math.sqrt(sided(it));
    return [...mentions]
      .filter(([word, it]) => it[side].length >= LEAST_ROWS && lean(it) >= 0 && isTopic(word, it))
      .sort(([, a], [, b]) => lean(b) - lean(a) || b.uses - a.uses)
      .slice(0, MOST_TOPICS)
      .map(([word, mention]) => ({ word, rows: mention[side] }))
      .sort((a, b) => b.rows.length - a.rows.length);
  };
  return { praised: topics('positive'), blamed: topics('negative') };
}

export async function findOpinions({ corpus, verdicts, textOf }: Sorting, pace: Pace) {
  // A copy, since teaching may replace the model meanwhile.
  const [model, classic] = await Promise.all([load(verdicts!.trained.file), loadClassic()]);
  try {
    const characters = corpus.inputs.reduce((sum, input) => sum + (input?.text?.length ?? 0), 0);
    const stride = Math.ceil(characters / MOST_CHARACTERS) || 1;
    const mentions = new Map<string, Mention>();
    for (let row = 0; row < corpus.rows.length; row += stride) {
      noteMentions(model, textOf(row), row, mentions);
      await pace.breathe();
    }
    const isStopWord = (word: string) => classic.processTweet(word).length === 0;
    const isOpinion = (word: string) =>
      model
        .rank(word)
        .some(({ label, probability }) => label !== 'neutral' && probability >= OPINION);
    return {
      ...rankTopics(mentions, (word) => !isStopWord(word) && !isOpinion(word)),
      rows: Math.ceil(corpus.rows.length / stride),
    };
  } finally {
    model.dispose();
  }
}
