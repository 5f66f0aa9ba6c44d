import type { Migration } from '../schema';

const replace = (name: string, definition: string): string[] => [
  `drop index ${name}`,
  `create index ${name} on student ${definition}`,
];

export const studentIndexes: Migration = () => [
  // A search reads these through, in any order. By id, a new student goes on the last page and no other.
  ...replace(
    'student_names',
    `("campusId", id, (lower(name) || '|' || pinyin || '|' || initials))`,
  ),
  ...replace(
    'student_digits',
    `("campusId", id, (initials || '|' || no || '|' || phone || '|'
       || coalesce("fatherPhone", '') || '|' || coalesce("motherPhone", '')))`,
  ),
  // Counting a roster's blanks, SQLite took these for useless and read the table.
  ...replace('student_father_phone', `("fatherPhone") where "fatherPhone" is not null`),
  ...replace('student_mother_phone', `("motherPhone") where "motherPhone" is not null`),
];
