import type { ReactNode } from 'react';
import { labelOf } from '@shared/platform';
import { acceptanceTypes, awards, describeScheme, exams } from '@shared/exams';
import { useRead } from '@kit/api';
import { Loaded } from '@kit/display';
import { DetailList } from '@kit/page';
import type { ExamProps } from './parts';

export function Overview({ exam }: ExamProps): ReactNode {
  return (
    <Loaded reading={useRead(exams.scheme, { id: exam.id })}>
      {(scheme) => {
        const described = describeScheme(scheme);
        const lines = scheme.lines.map(
          ({ award, leastTotal, count }) =>
            `${labelOf(awards, award)} ${leastTotal} 分起，${count} 人`,
        );
        return (
          <DetailList
            details={[
              ['课程', exam.courseName],
              ['验收期号', exam.acceptanceSerialNumber],
              ['考试类型', labelOf(acceptanceTypes, exam.acceptanceType)],
              ['考试日期', exam.examinationDate],
              ['报名截止', exam.signUpDeadline],
              ['成绩发布', exam.publishTime],
              ['满分', `${exam.fullMark} 分`],
              [
                '附加分上限',
                exam.maxExtraScore > 0 ? `${exam.maxExtraScore} 分` : '没有附加分',
                'filled',
              ],
              ['奖项', described.awardRules ?? '还没有设置，发布成绩前须由总部设置', 'filled'],
              exam.gradedCount > 0 && [
                exam.publishTime ? '获奖情况' : '暂定获奖',
                lines.join('；'),
                'filled',
              ],
              ['特优校区', described.meritRules, 'filled'],
              ['奖品', described.prizes, 'filled'],
              ['考试物料', described.materials, 'filled'],
              ['备注', exam.remark, 'filled'],
            ]}
          />
        );
      }}
    </Loaded>
  );
}
