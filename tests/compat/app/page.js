import { outcome } from './imported.js';

outcome().then((text) => (document.querySelector('output').value = text));
