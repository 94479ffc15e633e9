// The piece of work that this tab has open, its history, and its keeping.
import { batch, computed, effect, signal } from '@preact/signals';
import { dropLastAnswer } from '../work/lessons.js';
import { lessonOf, type Work } from '../work/work.js';
import { type Entry, forgetStored, listEntries, type Results, Slot } from './storage.js';

const MOST_UNDOS = 200;
const TAB_KEY = 'textlogit-work';

/** Changes only when another piece of work is opened. */
export const slot = signal<Slot>();
export const work = signal<Work>();
export const results = signal<Results>({});
export const entries = signal<Entry[]>([]);
export const isRestored = signal(false);
export const keeping = signal<'kept' | 'saving' | 'full' | 'forbidden'>('kept');
/** Something that has happened to the work, and the choices that would take it back. */
export const notice = signal<{ text: string; revert?: Partial<Work> }>();

/** The lessons as they stood before each step of teaching under the present method. */
const history = signal<Work['lessons'][]>([]);

/** Naming a method, even the present one, ends what can be undone. */
export function choose(choices: Partial<Work>): void {
  batch(() => {
    if (choices.method) history.value = [];
    work.value = { ...work.value!, ...choices };
  });
}

/** Makes a change to the lesson, which can be undone. */
export function edit(change: (work: Work) => Work): void {
  batch(() => {
    history.value = [...history.value.slice(1 - MOST_UNDOS), work.value!.lessons];
    work.value = change(work.value!);
  });
}

export const canUndo = computed(
  () => history.value.length > 0 || (!!work.value && lessonOf(work.value).answers.length > 0),
);

/** The history ends with the visit, but answers can still be taken back one by one. */
export function undo(): void {
  batch(() => {
    choose({ lessons: history.value.at(-1) ?? dropLastAnswer(work.value!).lessons });
    history.value = history.value.slice(0, -1);
  });
}

/** Which work a tab has open outlasts a reload. Without storage, there is none to come back to. */
function tabStorage(): Storage | undefined {
  try {
    return sessionStorage;
  } catch {
    return undefined;
  }
}

function show(opened?: { slot: Slot; work: Work; results: Results }): void {
  tabStorage()?.setItem(TAB_KEY, opened?.slot.id ?? '');
  batch(() => {
    slot.value = opened?.slot;
    work.value = opened?.work;
    results.value = opened?.results ?? {};
    history.value = [];
    notice.value = undefined;
  });
}

let queue = Promise.resolve();

/** Runs the tasks on the storage one after another, and notes their failure. */
function inTurn(task: () => Promise<void>): Promise<void> {
  return (queue = queue
    .then(task)
    .then(async () => void (entries.value = await listEntries()))
    .catch((error: Error | null) => {
      keeping.value = error?.name === 'QuotaExceededError' ? 'full' : 'forbidden';
    }));
}

export const start = (begun: Work) => show({ slot: new Slot(), work: begun, results: {} });
export const close = () => show();
export const open = (id: string) => inTurn(async () => show(await Slot.open(id)));

/** Forgets one piece of work that is not open, or else everything. */
export function forget(id?: string): Promise<void> {
  close();
  return inTurn(async () => {
    await forgetStored(id);
    keeping.value = 'kept';
  });
}

let saves = 0;

effect(() => {
  const [to, now, derived] = [slot.value, work.value, results.value];
  if (!to || !now) return;
  const save = ++saves;
  if (keeping.peek() === 'kept') keeping.value = 'saving';
  void inTurn(async () => {
    // A later state of the same work is already waiting.
    if (save < saves && to === slot.value) return;
    const { isCopy } = await to.save(now, derived);
    if (save === saves) keeping.value = 'kept';
    if (!isCopy || to !== slot.value) return;
    tabStorage()?.setItem(TAB_KEY, to.id);
    notice.value = {
      text: 'This work was also changed in another tab. Both are kept: this tab goes on with a copy of its own.',
    };
  });
});

addEventListener('beforeunload', (event) => {
  if (work.value && keeping.value !== 'kept') event.preventDefault();
});

void inTurn(async () => {
  const id = tabStorage()?.getItem(TAB_KEY) ?? (await listEntries())[0]?.id;
  if (id) show(await Slot.open(id));
}).then(() => (isRestored.value = true));
