export { usePrintPreference } from './use-print-preference';
export * from './Barcode';
export * from './PrintButton';
export * from './PrintDialog';
export * from './QrCode';
export * from './print-directly';
export * from './sheet';
export * from './use-print-now';
