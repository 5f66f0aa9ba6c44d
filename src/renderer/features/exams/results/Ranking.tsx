import type { ReactNode } from 'react';
import { limits } from '@shared/platform';
import { examResults, winningAwards, type Winner } from '@shared/exams';
import { useSession } from '@base/login/session';
import { countColumn, FilterBar, ListTable, useList, type Column, type Filter } from '@kit/list';
import { StoredExportButton } from '@kit/sheets';
import { PrintCandidates } from '../candidates/PrintCandidates';
import { CANDIDATE_SEARCH, candidateColumns as shown } from '../candidates/parts';
import { Provisional, type ExamProps } from '../sittings/parts';
import { certificates } from './certificates';

const filters: Filter[] = [
  { kind: 'campus' },
  { kind: 'code', field: 'award', label: '奖项', known: winningAwards },
];

const columns: Column<Winner>[] = [
  countColumn('rank', '名次', 60),
  shown.award,
  shown.no,
  shown.name,
  shown.total,
  { ...shown.grade, minor: true },
  shown.class,
  shown.campus,
  { field: 'schoolCode', title: '校区编码', width: 78, minor: true },
  { field: 'certificateNumber', title: '证书编号', width: 160 },
];

export function Ranking({ exam }: ExamProps): ReactNode {
  const { campusFilter, organisationName } = useSession();
  const list = useList(examResults.ranking, { examinationId: exam.id }, campusFilter);
  return (
    <>
      <Provisional exam={exam} />
      <FilterBar list={list} search={CANDIDATE_SEARCH} filters={filters}>
        <StoredExportButton endpoint={examResults.exportRanking} list={list} />
        <PrintCandidates
          disabled={!exam.publishTime}
          title={exam.publishTime ? '打印所选的；不选就是当前筛选的全部' : '成绩发布后才能打印'}
          endpoint={examResults.ranking}
          list={list}
          most={limits.printedPages}
          toDocument={(rows) => certificates(exam, organisationName, rows)}
        >
          打印证书
        </PrintCandidates>
      </FilterBar>
      <ListTable
        list={list}
        selectable
        columns={columns}
        whenEmpty="还没有人获奖。设置奖项并录入成绩后，这里按总分排列"
      />
    </>
  );
}
