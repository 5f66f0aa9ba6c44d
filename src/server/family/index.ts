export * from './links/issue';
export * from './manifest';
