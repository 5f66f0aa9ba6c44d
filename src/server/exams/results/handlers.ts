import { sum } from '@shared/platform';
import {
  examResults,
  NO_AWARD,
  prizeField,
  prizeNamesOf,
  prizeSheet,
  ranksOf,
  type Contents,
  type OfExam,
} from '@shared/exams';
import {
  mapPage,
  paginate,
  storedExportHandler,
  type Context,
  type Handlers,
  type Parsed,
  type Produced,
} from '@server/platform';
import { signedUpView } from '../addresses/view';
import { candidatesIn, candidateSortKeys } from '../candidates/view';
import { shipmentsIn } from '../mail/shipments';
import { hasAward, standingOf } from '../sittings/standing';
import { certificateNumberOf } from '../sittings/stored';
import { addToMerit, listMerit } from './merit';
import { winningsIn } from './winnings';

const countIn = (parcel: Contents, prize: string): number =>
  parcel.find(({ name }) => name === prize)?.sum ?? 0;

async function ranking(
  input: Parsed<typeof examResults.ranking>,
  context: Context,
): Promise<Produced<typeof examResults.ranking>> {
  const standing = await standingOf(context, input.examinationId);
  const view = candidatesIn(context.db, standing, input.keyword).where(hasAward(standing.lines));
  const ranks = ranksOf(standing.histogram);
  return mapPage(await paginate(context.db, view, input, candidateSortKeys), (row) => ({
    ...row,
    rank: ranks.get(row.total ?? 0) ?? 0,
    certificateNumber: certificateNumberOf(standing.exam, row.candidateNumber),
  }));
}

async function prizes(
  input: Parsed<typeof examResults.prizes>,
  context: Context,
): Promise<Produced<typeof examResults.prizes>> {
  const { db } = context;
  const standing = await standingOf(context, input.examinationId);
  const shipmentOf = await shipmentsIn(context, standing);
  const names = prizeNamesOf(standing.exam.scheme.prizes);
  return mapPage(await paginate(db, signedUpView(db, input), input), (row) => {
    const { winners, prizes: due, ...shipment } = shipmentOf(row);
    return {
      ...row,
      ...shipment,
      ...Object.fromEntries(names.map((name, place) => [prizeField(place), countIn(due, name)])),
      awardCount: sum([...winners.values()]) - (winners.get(NO_AWARD) ?? 0),
    };
  });
}

async function prizeColumns(
  { examinationId }: OfExam,
  context: Context,
): Promise<Produced<typeof examResults.prizeColumns>> {
  const standing = await standingOf(context, examinationId);
  const all = (await winningsIn(context.unruled, standing))().prizes;
  return prizeNamesOf(standing.exam.scheme.prizes).map((title, place) => ({
    title,
    dataIndex: prizeField(place),
    total: countIn(all, title),
  }));
}

export const examResultHandlers: Handlers<typeof examResults> = {
  ranking,
  exportRanking: storedExportHandler(examResults.exportRanking, examResults.ranking, ranking),
  merit: listMerit,
  exportMerit: storedExportHandler(examResults.exportMerit, examResults.merit, listMerit),
  addToMerit,
  prizes,
  prizeColumns,
  exportPrizes: storedExportHandler(
    examResults.exportPrizes,
    examResults.prizes,
    prizes,
    async (input, context) => prizeSheet(await prizeColumns(input, context)),
  ),
};
