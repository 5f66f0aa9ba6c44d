import { restorePhones, type z } from '@shared/platform';
import { UNSET, type LeadFields } from '@shared/desk';
import { campusFor, can, Refusal, type Columns, type Context } from '@server/platform';
import { studentDetails } from '@server/students';
import { requireStaffAt } from './staff';
import type { LeadRow } from './view';

/** The child and the family are checked as a student's are, so a lead can always become one. */
export async function leadColumns(
  fields: z.output<typeof LeadFields>,
  context: Context,
  previous?: LeadRow,
): Promise<Columns<'lead'>> {
  const { teacherId: ownerId, wechatNumber, recruitWay } = fields;
  const campusId = await campusFor(context, fields.schoolId, previous?.schoolId);
  const isReassigned = previous !== undefined && ownerId !== previous.teacherId;
  if (isReassigned && !can(context.caller, 'lead:assign'))
    throw Refusal.at('teacherId', '您没有更换负责老师的权限');
  if (ownerId && (isReassigned || campusId !== previous?.schoolId))
    await requireStaffAt(context, campusId, ownerId);

  return {
    ...(await studentDetails({ ...fields, schoolId: campusId }, context, {
      previous,
      owner: 'lead',
    })),
    wechat: wechatNumber && restorePhones(wechatNumber, previous?.wechatNumber ?? ''),
    channel: recruitWay === UNSET ? null : recruitWay,
    ownerId,
    interestLevel: fields.interestLevel,
    interestCourse: fields.interestCourseName,
    followUpDay: fields.nextFollowDate,
  };
}
