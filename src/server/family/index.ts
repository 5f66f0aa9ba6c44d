export * from './links/issue';
export * from './manifest';
export * from './requests/view';
