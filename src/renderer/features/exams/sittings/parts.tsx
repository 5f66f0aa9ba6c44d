import { Tag } from 'antd';
import type { ReactNode } from 'react';
import type { Exam } from '@shared/exams';
import { useSession } from '@base/login/session';
import { Note } from '@kit/display';
import { useToday } from '@kit/hooks';

export interface ExamProps {
  exam: Exam;
}

export function ExamStage({ publishTime, signUpDeadline, examinationDate }: Exam): ReactNode {
  const today = useToday();
  if (publishTime) return <Tag color="success">已发布</Tag>;
  if (today <= signUpDeadline) return <Tag color="processing">报名中</Tag>;
  return today < examinationDate ? <Tag>待考</Tag> : <Tag color="warning">录成绩</Tag>;
}

/** Why the user can no longer change the sign-up, if so. */
export function useWhySignUpClosed({ publishTime, signUpDeadline }: Exam): string | undefined {
  const today = useToday();
  const { isHeadOffice } = useSession();
  if (publishTime) return '成绩已发布，不能再改动报名';
  return today > signUpDeadline && !isHeadOffice
    ? `报名已于 ${signUpDeadline} 截止，如需补报请联系总部`
    : undefined;
}

export function Provisional({ exam }: ExamProps): ReactNode {
  return (
    !exam.publishTime && (
      <Note type="warning" title="成绩还没有发布，下面的结果还会变，请不要告知家长。" />
    )
  );
}
