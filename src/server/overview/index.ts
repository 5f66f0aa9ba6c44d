export * from './manifest';
export * from './reports/finance';
export * from './reports/scope';
export type { RenewalWork } from './home/renewal-work';
