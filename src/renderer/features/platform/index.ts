export * from './clock/ClockNotice';
export * from './manifest';
