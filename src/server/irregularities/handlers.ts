import { sql } from 'kysely';
import type { OfExam } from '@shared/contract/exams';
import { irregularities, IrregularItem, type Irregularity } from '@shared/contract/irregularities';
import type { Page } from '@shared/contract/lists';
import { mapPage } from '../db/paginate';
import { candidatesWhere, requireSignedUp, signedUpView } from '../exam-addresses/view';
import { requireExam } from '../exams/stored';
import type { Context, Handlers, Parsed } from '../http/handler';
import { recordHandlers } from '../records/record-handlers';
import { deleteRecords, insertRecords } from '../records/writes';
import { Refusal } from '../refusal';
import { storedExportHandler } from '../sheets/export-handlers';
import { informCampuses } from './inform';
import { IRREGULARITY, irregularityView, withItemNames } from './view';

const records = recordHandlers({
  ...IRREGULARITY,
  view: irregularityView,

  async toColumns(
    fields: OfExam & { schoolCode: string; irregularItem: string },
    context,
    previous,
  ) {
    const { examinationId: examId, irregularItem: items } = fields;
    const { schoolId: campusId } = await requireSignedUp(context, examId, fields.schoolCode);
    const twin = await irregularityView(context, { examinationId: examId })
      .where('campusId', '=', campusId)
      .executeTakeFirst();
    if (twin && twin.id !== previous?.id) throw Refusal.at('schoolCode', '同一个校区不可新增多次!');
    const isAsTold = previous?.campusId === campusId && previous.items === items;
    return { examId, campusId, items, informTime: isAsTold ? previous.informTime : null };
  },
});

const list = async (
  input: Parsed<typeof irregularities.list>,
  context: Context,
): Promise<Page<Irregularity>> => mapPage(await records.list(input, context), withItemNames);

export const irregularityHandlers: Handlers<typeof irregularities> = {
  list,
  export: storedExportHandler(irregularities.export, irregularities.list, list),
  add: (fields, context) => records.add(fields, context).then(withItemNames),
  edit: (input, context) => records.edit(input, context).then(withItemNames),
  remove: records.remove,
  inform: informCampuses,

  async generate({ examinationId }, context) {
    const exam = await requireExam(context, examinationId);
    const old = await irregularityView(context, { examinationId }).execute();
    const oldIds = old.map(({ id }) => id);
    if (old.length > 0) await deleteRecords(context, IRREGULARITY, oldIds);

    const idle = await signedUpView(context.db, { examinationId })
      .where(candidatesWhere(sql`candidate.total is not null`), '=', 0)
      .execute();
    const items = IrregularItem.noGrades;
    await insertRecords(
      context,
      'irregularity',
      idle.map(({ schoolId: campusId }) => ({
        examId: exam.id,
        campusId,
        items,
        informTime: old.find((row) => row.campusId === campusId && row.items === items)?.informTime,
      })),
    );
    return { count: idle.length };
  },
};
