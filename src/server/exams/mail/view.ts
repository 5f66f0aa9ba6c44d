import type { z } from '@shared/platform';
import { withPraise, type Contents, type Mail } from '@shared/exams';
import { Refusal, type Db, type Query, type Tables } from '@server/platform';

export const MAIL = {
  table: 'examMail',
  label: '邮寄信息',
  whenInUse: '这条邮寄信息不能删除',
} as const;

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
  const mail = await mailView(db).where('examMail.id', '=', id).executeTakeFirst();
  if (!mail) throw Refusal.missing(MAIL.label);
  return withContents(mail);
}
