export * from './finder/Finder';
export * from './manifest';
export * from './student-care/CareButtons';
