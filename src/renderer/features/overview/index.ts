export * from './finder/Finder';
export * from './reports/ledger-dialogs';
export * from './reports/parts';
export * from './student-care/CareButtons';
