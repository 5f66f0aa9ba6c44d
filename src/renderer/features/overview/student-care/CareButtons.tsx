import type { ReactNode } from 'react';
import type { Student } from '@shared/students';
import { studentCare } from '@shared/overview';
import { useCommand } from '@kit/api/use-command';
import { ActionButton } from '@kit/controls/ActionButton';
import { DialogButton } from '@kit/controls/DialogButton';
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
        dialog={(close) => <AnonymiseDialog student={student} onClose={close} />}
      >
        抹去个人信息
      </DialogButton>
      <DialogButton
        access={studentCare.merge.access}
        dialog={(close) => <MergeDialog kept={student} onClose={close} />}
      >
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
