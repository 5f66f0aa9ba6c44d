export * from './SheetButtons';
