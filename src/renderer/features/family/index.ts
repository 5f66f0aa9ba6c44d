export * from './links/FamilyLinks';
export * from './manifest';
