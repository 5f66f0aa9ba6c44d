import { OrgCategory } from '@shared/platform';
import { REFERRAL_CHANNEL } from '@shared/desk';
import type { familyReferrals } from '@shared/family';
import {
  departmentOf,
  onBehalf,
  Refusal,
  requireChild,
  rowsWith,
  type FamilyContext,
  type Handlers,
  type Produced,
} from '@server/platform';
import { familyAddressOf } from '@server/admin';
import { enquiryUrlOf, insertCode, referralCodeOf } from './codes';

/** The child's own; for a child whom head office entered, where they last enrolled. */
async function campusOf(context: FamilyContext, studentId: string): Promise<string> {
  const { campusId } = requireChild(context, studentId);
  if ((await departmentOf(context.db, campusId)).category === OrgCategory.campus) return campusId;
  const place = await rowsWith(context.db, 'enrolment', { studentId })
    .select('campusId')
    .orderBy('id', 'desc')
    .executeTakeFirst();
  if (!place) throw new Refusal('孩子报班之后，就可以推荐朋友了');
  return place.campusId;
}

async function referralOf(
  { studentId }: { studentId: string },
  context: FamilyContext,
): Promise<Produced<typeof familyReferrals.referral>> {
  const { db, origin } = context;
  const found = await referralCodeOf(db, studentId, await campusOf(context, studentId));
  if (!found?.isOpen) return { state: found ? 'closed' : 'none', url: null };
  const site = (await familyAddressOf(db)) ?? origin.site;
  return { state: 'open', url: enquiryUrlOf(site, found.code) };
}

export const referralHandlers: Handlers<typeof familyReferrals> = {
  referral: referralOf,

  async makeReferral({ studentId }, context) {
    const campusId = await campusOf(context, studentId);
    // One that the desk has closed stays closed.
    if (!(await referralCodeOf(context.db, studentId, campusId)))
      await insertCode(onBehalf(context, campusId), {
        campusId,
        studentId,
        channel: REFERRAL_CHANNEL,
        offersTrial: 1,
      });
    return referralOf({ studentId }, context);
  },
};
