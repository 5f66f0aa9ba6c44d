export * from './links/FamilyLinks';
