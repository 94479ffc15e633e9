import { outcome } from '../../imported.js';

export const runtime = 'edge';
export const GET = async () => new Response(await outcome());
