export * from './finder/handlers';
export * from './home/handlers';
export * from './manifest/demo';
export * from './reports/handlers';
export * from './reports/sheets';
export * from './student-care/erase';
export * from './student-care/handlers';
