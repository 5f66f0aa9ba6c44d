export * from './enquiries/inbox';
export * from './feedback/care';
export * from './links/issue';
export * from './manifest';
export * from './requests/view';
