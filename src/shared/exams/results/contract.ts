import {
  command,
  flag,
  Hundredths,
  MaybeText,
  orderedBy,
  pageOf,
  queries,
  query,
  reference,
  storedExportEndpoint,
  z,
} from '@shared/platform';
import { campusesByCode, campusSearch, ExamCampus } from '../addresses/contract';
import { Candidate, candidateListing, candidateSearch } from '../candidates';
import { Shipment } from '../mail';
import { meritSheet, prizeSheet } from '../sheets/campuses';
import { rankingSheet } from '../sheets/candidates';
import { examTopics, ofExam } from '../sittings/contract';
import { meritLevels } from './awards';

export const Winner = Candidate.extend({
  rank: z.int().describe('Over all campuses'),
  certificateNumber: MaybeText.describe('Null while the grades are unpublished'),
});
export type Winner = z.infer<typeof Winner>;

export const Merit = ExamCampus.extend({
  level: z.int(),
  awardCount: z.int(),
  awardRate: Hundredths.describe('Percent of those signed up, to two decimals'),
});
export type Merit = z.infer<typeof Merit>;

export const prizeField = (place: number): string => `prize${place + 1}`;

export const CampusPrizes = ExamCampus.extend({
  ...Shipment.shape,
  awardCount: z.int(),
});
export type CampusPrizes = z.infer<typeof CampusPrizes>;

const reading = queries({ access: 'exam:list', reads: examTopics });

const ranking = query('/edu/examinationGrade/rankingAwardList', {
  ...candidateListing,
  summary: '名次奖',
  input: orderedBy(candidateSearch, 'totalScore', 'desc'),
  output: pageOf(Winner),
});

const merit = reading('/edu/examinationGrade/exceptionalMeritList', {
  summary: '特优校区',
  input: orderedBy(campusSearch, 'awardRate', 'desc'),
  output: pageOf(Merit),
  dictText: { level: meritLevels },
});

const prizes = reading('/edu/examinationGrade/campusAwardDetailsList', {
  summary: '奖品统计',
  input: campusesByCode,
  output: pageOf(
    CampusPrizes.catchall(z.unknown().describe('A count for each of the exam’s prize columns')),
  ),
});

export const examResults = {
  ranking,
  exportRanking: storedExportEndpoint(ranking, 'exportRankingAward', 'exam:export', rankingSheet),
  merit,
  exportMerit: storedExportEndpoint(merit, 'exportExceptionalMerit', 'exam:export', meritSheet),
  addToMerit: command('/edu/examinationGrade/editAdditionalMerit', {
    summary: '增补特优校区',
    access: 'exam:publish',
    headOfficeOnly: true,
    methods: ['PUT'],
    input: z.object({ ...ofExam, schoolId: reference('校区'), isAdded: flag('增补') }),
    writes: ['exam'],
  }),
  prizes,
  exportPrizes: storedExportEndpoint(
    prizes,
    'exportCampusAwardDetails',
    'exam:export',
    prizeSheet([]),
  ),
  prizeColumns: reading('/edu/examinationPrize/getColumnsByExaminationId', {
    summary: '奖品统计的列',
    input: z.object(ofExam),
    output: z.array(
      z.object({
        title: z.string(),
        dataIndex: z.string(),
        total: z.int().describe('Of the caller’s campuses'),
      }),
    ),
  }),
};
