import type { WordVectors } from '../types.js';

/** The tables of js/prebuilt/vectors, by language. The build writes this module. */
export declare const tables: Record<
  string,
  {
    /** The language's commonest words, the commonest first, with spaces between. */
    words: string;
    /** How much of running text they make up. */
    share: number;
    load(): Promise<{ default: WordVectors }>;
  }
>;
