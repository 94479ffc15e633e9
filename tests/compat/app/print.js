import { outcome } from './imported.js';

outcome().then(console.log);
