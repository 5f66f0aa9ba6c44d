export * from './OfflineBanner';
export * from './use-command';
export * from './use-other-desks';
export * from './use-read';
