import { serve } from './lib/serve.mjs';

await serve(process.argv.slice(2));
