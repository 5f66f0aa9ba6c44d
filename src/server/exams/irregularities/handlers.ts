import type { Page } from '@shared/platform';
import { irregularities, type Irregularity, type OfExam } from '@shared/exams';
import {
  isTaken,
  mapPage,
  recordHandlers,
  Refusal,
  storedExportHandler,
  type Context,
  type Handlers,
  type Parsed,
} from '@server/platform';
import { requireSignedUp } from '../addresses/view';
import { generate } from './generate';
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
    if (await isTaken(context.db, 'irregularity', { examId, campusId }, previous))
      throw Refusal.at('schoolCode', '同一个校区不可新增多次!');
    const isAsBefore = previous?.campusId === campusId && previous.items === items;
    const { informTime, isGenerated } = isAsBefore
      ? previous
      : { informTime: null, isGenerated: 0 as const };
    return { examId, campusId, items, informTime, isGenerated };
  },
});

const list = async (
  input: Parsed<typeof irregularities.list>,
  context: Context,
): Promise<Page<Irregularity>> => mapPage(await records.list(input, context), withItemNames);

export const irregularityHandlers: Handlers<typeof irregularities> = {
  list,
  export: storedExportHandler(irregularities.export, irregularities.list, list),
  get: (input, context) => records.get(input, context).then(withItemNames),
  add: (fields, context) => records.add(fields, context).then(withItemNames),
  edit: (input, context) => records.edit(input, context).then(withItemNames),
  remove: records.remove,
  inform: informCampuses,
  generate,
};
