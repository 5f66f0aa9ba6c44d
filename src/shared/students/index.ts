export * from './privacy';
export * from './records/consent';
export * from './records/contract';
export * from './records/sheet';
