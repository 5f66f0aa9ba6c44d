export * from './chord';
export * from './use-debounced';
export * from './use-interval';
export * from './use-now';
export * from './use-return-focus';
export * from './viewport';
