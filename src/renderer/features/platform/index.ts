export * from './clock/ClockNotice';
