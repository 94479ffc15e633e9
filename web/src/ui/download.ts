/** Long enough for any browser to have begun reading the file. */
const LINK_LIFE_MS = 60_000;

export function download(file: File): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), LINK_LIFE_MS);
}
