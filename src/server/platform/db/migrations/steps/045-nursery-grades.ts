import type { Migration } from '../schema';

/** A new installation has no dictionary yet, and gets these with the rest. */
export const nurseryGrades: Migration = () =>
  ['小班', '中班', '大班'].map(
    (grade, at) =>
      `insert into "dictionaryItem" (id, version, "createBy", "createTime", "dictionaryId", value, "text", "sortNo", status)
       select id || '${at}', 1, "createBy", "createTime", id, '${grade}', '${grade}', ${at + 1}, 1 from dictionary
       where code = 'edu_grade' and not exists (
         select 1 from "dictionaryItem" item
         where item."dictionaryId" = dictionary.id and '${grade}' in (item.value, item."text"))`,
  );
