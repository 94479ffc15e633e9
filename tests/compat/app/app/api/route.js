import { outcome } from '../../imported.js';

export const GET = async () => new Response(await outcome());
