// Loads the package's files as they are from the origin in `?from=`, in a page or a worker.
import { exercise } from './exercise.js';

const parameters = new URLSearchParams(location.search);
const show = (text) =>
  globalThis.document ? (document.querySelector('output').value = text) : postMessage(text);

if (globalThis.document && parameters.has('worker')) {
  new Worker(`unbundled.js${location.search}`, { type: 'module' }).onmessage = ({ data }) =>
    show(data);
} else {
  const dist = `${parameters.get('from') ?? ''}/node_modules/textlogit/js/dist`;
  const open = (name) => import(`${dist}/${name}.js`);
  const entries = [
    await open('predict'),
    await open('sentiment'),
    () => ['index', 'classic', 'data/vectors/es'].map(open),
  ];
  show(await exercise(...entries).catch((error) => `${error.code}: ${error.message}`));
}
