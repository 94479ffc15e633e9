// Brings files into the work.
import { load } from 'textlogit/predict';
import type { TextlogitError } from 'textlogit';
import { dropSpotChecks } from '../work/lessons.js';
import { hold, type Work } from '../work/work.js';
import { choose, notice, start, work } from './session.js';
import { Slot } from './storage.js';

/** The file on disk behind the open work's copy. */
let original: { id: string; file: File } | undefined;

async function holdSource(file: File) {
  const source = await hold(file).catch((cause) => {
    throw new Error(`“${file.name}” could not be read. Is it a folder, or was it moved?`, {
      cause,
    });
  });
  original = { id: source.id, file };
  return source;
}

export async function startWith(file: File, choices?: Partial<Work>): Promise<void> {
  start({ source: await holdSource(file), reading: {}, lessons: {}, ...choices });
}

/** Cells that were copied from a sheet are parted by tabs. Anything else is a text on each line. */
export const startWithPasted = (text: string) =>
  startWith(new File([text], 'Pasted texts.txt'), {
    reading: text.includes('\t') ? {} : { format: 'lines' },
    method: 'names',
  });

/** Another file's encoding would garble this one, so only a namesake is read as before. */
export async function replaceSource(file: File): Promise<void> {
  const { source, reading } = work.value!;
  const isNamesake = source.file.name === file.name;
  choose({ source: await holdSource(file), reading: isNamesake ? reading : {} });
  notice.value = {
    text: `Read “${file.name}” in place of the earlier file. Your columns, labels and answers are kept.`,
    revert: { source, reading },
  };
}

const MODEL_FAULTS: Partial<Record<string, string>> = {
  NOT_A_MODEL: 'is not a model file. Choose one that was saved here, or by textlogit elsewhere.',
  DAMAGED_MODEL: 'is a model file, but damaged or cut short. Save or copy it again.',
  NEWER_FORMAT: 'was saved by a newer textlogit than this page has.',
};

export async function chooseModelFile(file: File): Promise<void> {
  const modelFile = await hold(file);
  const model = await load(modelFile.file).catch((cause: TextlogitError) => {
    throw new Error(`“${file.name}” ${MODEL_FAULTS[cause.code] ?? 'could not be opened.'}`, {
      cause,
    });
  });
  model.dispose();
  choose({ method: 'model', modelFile, lessons: dropSpotChecks(work.value!) });
}

export async function chooseModelOf(id: string): Promise<void> {
  const file = (await Slot.open(id))?.results.trained?.file;
  if (!file) throw new Error('That work is no longer kept.');
  await chooseModelFile(file);
}

// A browser refuses to read a file that has changed since it was chosen.
addEventListener('focus', () => {
  const watched = original;
  if (!watched || watched.id !== work.value?.source.id) return;
  watched.file
    .slice(0, 1)
    .arrayBuffer()
    .catch(() => {
      original = undefined;
      notice.value = {
        text: `“${watched.file.name}” has been changed or moved since it was read. The page still has the rows as they were. To use the new ones, choose it again under “Texts”.`,
      };
    });
});
