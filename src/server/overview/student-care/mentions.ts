// The child's name and phones in what belongs to others: a sibling's notes, a one-to-one class's name.
import {
  anyTable,
  deleteRows,
  FAMILY_PHONES,
  titleKeys,
  type Db,
  type Tables,
} from '@server/platform';
import { allBelongings } from './belongings';
import { PERSON_TABLES } from './child';
import { holdsAny, Redactor } from './redaction';

type Columns = { [Name in keyof Tables]?: (keyof Tables[Name] & string)[] };

/** Besides the text in `belongings.ts`. Teaching material is not here: its 李华 is no student. */
const PROSE: Columns = {
  student: ['remark'],
  lead: ['remark', 'wechat', 'channel', 'interestCourse'],
  leadChat: ['detail', 'chatType'],
  enquiry: ['note', 'interestCourse', 'channel'],
  enquiryCode: ['channel'],
  comment: ['remark'],
  feedback: ['text'],
  waiting: ['remark'],
  file: ['name', 'path', 'remark'],
  message: ['text', 'recipient'],
  paper: ['annotation'],
  answer: ['written'],
  receipt: ['className', 'voidReason'],
  dayClose: ['remark'],
  monthLock: ['remark'],
  expense: ['note', 'verdict'],
  payAdjustment: ['reason'],
  payLine: ['working', 'formerWorking'],
  stockMove: ['note'],
  teacherLeave: ['reason'],
  class: ['name'],
  classroom: ['remark'],
  timetable: ['name'],
  announcement: ['title', 'content'],
  exam: ['remark', 'withdrawReason'],
};
const JSON_TEXT: Columns = {
  student: ['custom'],
  lead: ['custom'],
  message: ['facts'],
  moveIn: ['answers', 'proof'],
  audit: ['input'],
  auditChange: ['before', 'after'],
};

/** Where a name or a phone is somebody's own. */
const PEOPLE: Columns = {
  ...Object.fromEntries(
    PERSON_TABLES.map((table) => [table, ['name', 'fatherName', 'motherName', ...FAMILY_PHONES]]),
  ),
  guardian: ['name', 'phone'],
  otherPhone: ['phone'],
  account: ['realname', 'phone'],
};

async function rowsHolding(
  db: Db,
  [table, columns]: [string, readonly string[]],
  words: readonly string[],
): Promise<{ id: string; texts: [column: string, text: string][] }[]> {
  const rows = await anyTable(db)
    .selectFrom(table)
    .select(['id', ...columns])
    .where(holdsAny(columns, words))
    .execute();
  return rows.map((row) => ({
    id: String(row['id']),
    texts: columns.flatMap((column) => (row[column] ? [[column, row[column]]] : [])),
  }));
}

/** A namesake's name and a sibling's phone stay, since a mention may as well be of them. */
async function redactorFor(db: Db, words: readonly string[]): Promise<Redactor> {
  const theirs = new Set<string>();
  for (const source of Object.entries(PEOPLE)) {
    for (const { texts } of await rowsHolding(db, source, words))
      for (const [, text] of texts) theirs.add(text);
  }
  return new Redactor(
    words.filter((word) => !theirs.has(word)),
    [...theirs].filter((text) => words.some((word) => text.includes(word))),
  );
}

async function scrub(
  db: Db,
  source: [string, readonly string[]],
  words: readonly string[],
  clean: (text: string) => string,
): Promise<void> {
  const [table] = source;
  for (const { id, texts } of await rowsHolding(db, source, words)) {
    const cleaned = Object.fromEntries(texts.map(([column, text]) => [column, clean(text)]));
    const keys = table === 'class' && titleKeys(cleaned['name'] ?? '');
    await anyTable(db)
      .updateTable(table)
      .set({ ...cleaned, ...keys })
      .where('id', '=', id)
      .execute();
  }
}

/** Once the child's own records have been emptied. */
export async function scrubMentions(db: Db, personal: readonly string[]): Promise<void> {
  const { words, text, json } = await redactorFor(db, personal);
  if (words.length === 0) return;
  for (const [table, { blanked = [], redacted = [] }] of allBelongings()) {
    const columns = [...blanked, ...redacted];
    if (columns.length > 0) await scrub(db, [table, columns], words, text);
  }
  for (const source of Object.entries(PROSE)) await scrub(db, source, words, text);
  for (const source of Object.entries(JSON_TEXT)) await scrub(db, source, words, json);

  // A sheet that is being moved in holds the child's whole row.
  await db
    .deleteFrom('moveInSheet')
    .where(holdsAny(['grid', 'settings'], words))
    .execute();
  // Left by a parent who tried the staff's login page.
  await deleteRows(db, 'loginFailure', { username: words });
  await deleteRows(db, 'attempt', { subject: words });
  await deleteRows(db, 'smsCode', { phone: words });
}
