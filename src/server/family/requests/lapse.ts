import { everyCampus, updateRows, type Writer } from '@server/platform';
import { ABOUT_THE_RECORD } from './view';

/**
 * A link may have been closed because a stranger had it, so no clerk is left to approve its changes
 * to a record. Leave and lessons still wait: their lapsing could cost the family money.
 */
export async function lapseCorrections(
  { db, now }: Writer,
  whose: { guardianId: string; studentId?: string[] },
): Promise<void> {
  const waiting = { ...whose, status: 'pending', kind: ABOUT_THE_RECORD } as const;
  await updateRows(everyCampus(db), 'familyRequest', waiting, {
    status: 'lapsed',
    answer: '申请人的链接已失效，如有需要请重新申请',
    answerTime: now,
  });
}
