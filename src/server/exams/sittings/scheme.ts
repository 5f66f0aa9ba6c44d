import { sum } from '@shared/platform';
import {
  awardOf,
  AWARDS_BEST_FIRST,
  describeScheme,
  MERITS_BEST_FIRST,
  Scheme,
  stepsInUse,
  type exams,
} from '@shared/exams';
import {
  foresee,
  Refusal,
  updateRecord,
  type Context,
  type Foreseen,
  type Parsed,
  type Produced,
} from '@server/platform';
import { signedUpView } from '../addresses/view';
import { shipmentsIn } from '../mail/shipments';
import { freshStandingOf, standingOf } from './standing';
import { EXAM, requireExam } from './stored';

export const EMPTY_SCHEME: Scheme = {
  awardBasis: 'score',
  awards: [],
  merits: [],
  prizes: [],
  materials: [],
};

export async function schemeOf(
  { id }: { id: string },
  context: Context,
): Promise<Produced<typeof exams.scheme>> {
  const { exam, histogram, lines } = await standingOf(context, id);
  const holdersOf = (award: number): number =>
    sum(histogram.filter(({ total }) => awardOf(lines, total) === award).map(({ count }) => count));
  return {
    ...exam.scheme,
    version: exam.version,
    lines: lines.map(({ code, threshold }) => ({
      award: code,
      leastTotal: threshold,
      count: holdersOf(code),
    })),
  };
}

async function parcelsOutdated(context: Context, examinationId: string): Promise<Foreseen> {
  const { db } = context;
  const shipmentOf = await shipmentsIn(context, await freshStandingOf(context, examinationId));
  const campuses = await signedUpView(db, { examinationId }).orderBy('department.code').execute();
  return {
    title: '这些校区的奖品已经寄出，将和应得的不一致',
    affected: campuses.flatMap((campus) => {
      const { changeSinceMailed } = shipmentOf(campus);
      return changeSinceMailed ? { text: `${campus.schoolName}：${changeSinceMailed}` } : [];
    }),
  };
}

export async function setScheme(
  input: Parsed<typeof exams.setScheme>,
  context: Context,
): Promise<void> {
  const exam = await requireExam(context, input.id);
  const scheme: Scheme = {
    awardBasis: input.awardBasis,
    awards: stepsInUse(input.awards, AWARDS_BEST_FIRST),
    merits: stepsInUse(input.merits, MERITS_BEST_FIRST),
    prizes: input.prizes,
    materials: input.materials.map(({ detail = null, remark = null, ...material }) => ({
      ...material,
      detail,
      remark,
    })),
  };
  const [best] = scheme.awards;
  const most = exam.fullMark + exam.maxExtraScore;
  if (scheme.awardBasis === 'score' && best && best.threshold > most) {
    const at = input.awards.findIndex(({ code }) => code === best.code);
    throw Refusal.at(['awards', at, 'threshold'], `总分最高只有 ${most / 100}`);
  }

  const before = describeScheme(Scheme.parse(exam.scheme));
  const after = describeScheme(Scheme.parse(scheme));
  const movesAwards =
    before.awardRules !== after.awardRules || before.meritRules !== after.meritRules;
  if (exam.publishTime && movesAwards)
    throw new Refusal('成绩已发布，奖项和特优等级的标准不能再改，只能改奖品和物料');

  await updateRecord(context, EXAM, input, { schemeJson: JSON.stringify(scheme) });
  if (movesAwards || before.prizes !== after.prizes)
    await foresee(context, () => parcelsOutdated(context, exam.id));
  context.changes.push({ table: EXAM.table, id: exam.id, campusId: undefined, before, after });
}
