export * from './links';
export * from './manifest';
export * from './manifest/menu';
export * from './page/calendar';
export * from './page/home';
export * from './page/kit';
export * from './page/records';
