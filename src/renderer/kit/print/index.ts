export * from './Barcode';
export * from './PrintButton';
export * from './PrintDialog';
export * from './sheet';
