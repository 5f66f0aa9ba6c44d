import type { ReactNode } from 'react';
import type { Student } from '@shared/students';
import { studentCare } from '@shared/overview';
import { useCommand } from '@kit/api';
import { ActionButton, DialogButton } from '@kit/controls';
import { AnonymiseDialog } from './AnonymiseDialog';
import { MergeDialog } from './MergeDialog';

export function CareButtons({ student }: { student: Student }): ReactNode {
  const { id, name, archiveTime } = student;
  const [archive, restore] = [useCommand(studentCare.archive), useCommand(studentCare.restore)];
  const question = {
    question: '确定归档吗?',
    subject: `${name}将不再出现在学员列表里，不能报名，候补也会取消。记录和余额都保留，随时可以恢复。`,
  };
  return (
    <>
      <DialogButton
        danger
        access={studentCare.anonymise.access}
        dialog={<AnonymiseDialog student={student} />}
      >
        抹去个人信息
      </DialogButton>
      <DialogButton access={studentCare.merge.access} dialog={<MergeDialog kept={student} />}>
        合并档案
      </DialogButton>
      <ActionButton
        access={studentCare.archive.access}
        confirm={archiveTime ? undefined : question}
        onClick={() => (archiveTime ? restore : archive)({ id })}
      >
        {archiveTime ? '恢复' : '归档'}
      </ActionButton>
    </>
  );
}
