export * from './manifest';
export * from './results/of-child';
