import { COST } from '@shared/node/passwords';

// A quarter of a second for each password adds up to minutes. Servers that run in a process of
// their own keep the real cost.
Object.assign(COST, { N: 2 ** 12, p: 1 });
