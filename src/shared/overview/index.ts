export * from './finder';
export * from './home';
export * from './reports/contract';
export * from './reports/sheet-calls';
export * from './reports/sheets';
export * from './reports/teaching-reports';
export * from './student-care';
