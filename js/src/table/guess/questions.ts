// Tells the question of a survey from what people write. All take folded values.
import { share } from '../cells.js';

const QUESTION = /[?？؟:]\s*(\(.*\)|\*)?$|\?\s+please\b/;
const REQUEST =
  /^q\d+\b|(^|[.?,] )(please )?(tell us|let us know|describe|explain|share|(give|leave|provide|add|enter|write|rate|list|state)\b.*\byour?\b)/;
const WRITER = /\b(i|me|my)\b/;
const READER = /\b(your?|we|our|us)\b/;
/** Where more of a column's values than this have a form, that form marks no header. */
const RARE = 0.05;

/** A question or a request, in which the writer does not speak of themselves. */
export function isPrompt(value: string): boolean {
  return (QUESTION.test(value) || REQUEST.test(value)) && !WRITER.test(value);
}

/** A prompt over answers that hardly ever ask, or that hardly ever address their reader as it does. */
export function isSurveyQuestion(value: string, answers: readonly string[]): boolean {
  if (!isPrompt(value)) return false;
  const addresses = (text: string): boolean =>
    isPrompt(text) && (READER.test(text) || REQUEST.test(text));
  const asks = (text: string): boolean => /[?？؟]/.test(text);
  return share(answers, addresses(value) ? addresses : asks) <= RARE;
}
