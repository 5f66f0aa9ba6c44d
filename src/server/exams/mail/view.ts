import type { z } from '@shared/platform';
import { withPraise, type Contents, type Mail } from '@shared/exams';
import { requireRow, type Db, type Query, type Tables } from '@server/platform';

export const MAIL = { table: 'examMail', label: '邮寄信息' } as const;

export type MailRow = z.input<typeof Mail> & Tables['examMail'];
type StoredMail = Omit<MailRow, 'contents'>;

export function mailView(db: Db): Query<'examMail' | 'department', StoredMail> {
  return db
    .selectFrom('examMail')
    .innerJoin('department', 'department.id', 'examMail.campusId')
    .selectAll('examMail')
    .select(['examId as examinationId', 'trackingNumber as orderNumber', 'mailTime as mailDate'])
    .select((eb) => eb.ref('department.code').$notNull().as('schoolCode'))
    .orderBy('examMail.id');
}

export function withContents(mail: StoredMail): MailRow {
  return {
    ...mail,
    contents: withPraise(JSON.parse(mail.parcelJson) as Contents, mail.praiseCount),
  };
}

export async function requireMail(db: Db, id: string): Promise<MailRow> {
  return withContents(await requireRow(db, mailView(db), id, MAIL.label));
}
