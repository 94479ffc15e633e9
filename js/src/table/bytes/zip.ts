// Looks into a workbook's ZIP archive, which may unpack to more than memory holds.
import { TextlogitError } from '../../common/errors.js';
import { whole } from '../wording.js';

/** A workbook of this size takes about 2 GB of memory. */
const MAX_UNPACKED_BYTES = 200_000_000;
/** ZIP packs up to a thousandfold, so little is unpacked at a time. */
const STEP = 16_384;

export function checkWorkbookSize(bytes: number): void {
  if (bytes <= MAX_UNPACKED_BYTES) return;
  const message = `The workbook unpacks to more than ${whole(MAX_UNPACKED_BYTES / 1e6)} MB, which is the limit. Save the sheet as "CSV UTF-8", which may have any size.`;
  throw new TextlogitError('LIMIT_EXCEEDED', message);
}

/** Goes by the sizes that the archive states, and then, since those may be wrong, by the true ones. */
export async function checkUnpackedSize(archive: Uint8Array): Promise<void> {
  const { Unzip, UnzipInflate, unzipSync } = await import('fflate');
  let stated = 0;
  unzipSync(archive, {
    filter({ originalSize }) {
      checkWorkbookSize((stated += originalSize));
      return false;
    },
  });

  let unpacked = 0;
  const unzip = new Unzip((file) => {
    // A damaged part is for the workbook's reader to report.
    file.ondata = (error, data) => (unpacked += error ? 0 : data.length);
    file.start();
  });
  unzip.register(UnzipInflate);
  for (let at = 0; at < archive.length; at += STEP) {
    unzip.push(archive.subarray(at, at + STEP));
    checkWorkbookSize(unpacked);
  }
}

/** Whether an archive is an .xlsx file, and not one with macros, a template or another format. */
export async function isXlsx(archive: Uint8Array): Promise<boolean> {
  const { strFromU8, unzipSync } = await import('fflate');
  const types = unzipSync(archive, { filter: ({ name }) => name === '[Content_Types].xml' });
  return Object.values(types).some((xml) => strFromU8(xml).includes('spreadsheetml.sheet.main'));
}
