import { limits, z } from '@shared/platform';
import type { SimilarStudent, students } from '@shared/students';
import {
  asSeenBy,
  hasPhone,
  paginate,
  phonesOf,
  recordHandlers,
  type Context,
  type Handlers,
} from '@server/platform';
import { discardAttachments } from '../attachments/handlers';
import { customMatches } from '../custom-fields/search';
import { familyOf } from '../families/members';
import { dropFromFamily, followEdit, joinFamilies, requireSibling } from '../families/regroup';
import { homeOf, idsOf, visibleAmong } from '../families/store';
import { studentColumns } from './columns';
import { withOtherPhones } from './other-phones';
import { studentSortKeys, studentView } from './view';

const CLOSEST_FIRST: SimilarStudent['likeness'][] = ['duplicate', 'sibling', 'namesake'];

const records = recordHandlers({
  table: 'student',
  label: '学员',
  whenInUse: '报过班或有收费、学习记录的学员不能删除，可以在学员详情里归档',
  view: ({ db }: Context) => studentView(db),
  toColumns: studentColumns,
  async beforeRemove(student, context) {
    await discardAttachments(student, context);
    await dropFromFamily(context, student.id);
  },
});

export const studentHandlers = {
  ...records,

  list: async (input, context) => {
    const { db, caller } = context;
    const view = studentView(db, input, caller).where(
      await customMatches(context, 'student', input.custom),
    );
    return paginate(db, view, input, studentSortKeys);
  },

  async edit(input, context) {
    const home = await homeOf(context.db, input.id);
    const edited = await records.edit(input, context);
    await followEdit(context, home, edited);
    if (input.siblingId && !idsOf(home).includes(input.siblingId))
      await joinFamilies(context, edited, await requireSibling(context, input.siblingId));
    return edited;
  },

  async similar({ name, phone, fatherPhone, motherPhone, excludeId }, { db, caller }) {
    const phones = [phone, fatherPhone, motherPhone].filter((given) => typeof given === 'string');
    const [edited] = excludeId ? await visibleAmong(db, [{ id: excludeId }]) : [];
    const found = await studentView(db)
      .where('student.id', 'not in', edited ? await familyOf(db, edited.id) : [''])
      .where((eb) =>
        eb.or([
          eb('student.name', '=', name ?? ''),
          ...phones.map((given) => hasPhone('student', [given], caller)),
        ]),
      )
      .orderBy('student.id')
      .execute();

    const judged = (await withOtherPhones(db, found)).map(
      ({ otherPhones, ...student }): z.input<typeof SimilarStudent> => {
        const theirs = phonesOf({ ...student, otherPhones }).map((own) => asSeenBy(caller, own));
        if (!phones.some((given) => theirs.includes(asSeenBy(caller, given))))
          return { ...student, likeness: 'namesake' };
        return { ...student, likeness: student.name === name ? 'duplicate' : 'sibling' };
      },
    );
    return CLOSEST_FIRST.flatMap((likeness) =>
      judged.filter((student) => student.likeness === likeness),
    ).slice(0, limits.selectOptions);
  },
} satisfies Handlers<typeof students>;
