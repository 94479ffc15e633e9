import { outcome } from './imported.js';

export default { fetch: async () => new Response(await outcome()) };
