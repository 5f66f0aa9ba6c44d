export * from './ImportOutcome';
export * from './PasteText';
export * from './SheetButtons';
export * from './preview/KeepColumn';
export * from './preview/PreviewTable';
export * from './use-import';
