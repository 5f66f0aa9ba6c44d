import type { ReactNode } from 'react';
import type { Student } from '@shared/students';
import { studentCare } from '@shared/overview';
import { useRead } from '@kit/api';
import { Note } from '@kit/display';
import { Field, FormDialog, useHoldForm } from '@kit/form';

export function AnonymiseDialog({ student }: { student: Student }): ReactNode {
  return (
    <FormDialog
      title={`抹去个人信息：${student.name}`}
      width={520}
      submitText="永久抹去"
      isFinal
      guardsInput={false}
      endpoint={studentCare.anonymise}
      initialValues={{ id: student.id }}
    >
      <Note
        type="error"
        title="抹去后无法恢复，请只在监护人要求时办理"
        description="姓名、电话、生日、住址、家长信息、附件、教师评价、课后反馈和照片、微信绑定和沟通内容都会删除，收据和操作日志里的也一样；别处提到的姓名和电话会换成 ***。收费和考勤记录保留，记在“匿名学员”名下。有兄弟姐妹的，家长仍留在他们的家庭里。"
      />
      <Preview id={student.id} />
      <Field name="no" label={`输入学号 ${student.no} 以确认`} required />
    </FormDialog>
  );
}

function Preview({ id }: { id: string }): ReactNode {
  const { current: preview, failure } = useRead(
    studentCare.previewAnonymise,
    { id },
    { quiet: true },
  );
  useHoldForm(failure?.message ?? (preview ? undefined : '正在查找这个孩子的记录，请稍候'));
  if (failure) return <Note type="warning" title={failure.message} />;

  const others = [
    ...(preview?.duplicateNos ?? []).map((no) => `同名、同电话的档案（学号 ${no}）`),
    ...(preview?.leadCount ? [`各校区的 ${preview.leadCount} 条意向登记`] : []),
    ...(preview?.classPictureCount
      ? [`可能拍到这个孩子的 ${preview.classPictureCount} 张全班照片（别的家庭也不再看到）`]
      : []),
  ];
  return others.length > 0 && <Note type="warning" title={`一并抹去：${others.join('，')}`} />;
}
