import { useState, type ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { students, type Student } from '@shared/students';
import { bookings } from '@shared/desk';
import { paths } from '@base/addresses/paths';
import { useRead } from '@kit/api';
import { ActionButton, useCan } from '@kit/controls';
import { Hint, Loaded } from '@kit/display';
import { DetailList, DetailPage } from '@kit/page';
import {
  ArchiveTag,
  Consent,
  Family,
  FamilyPhone,
  Grade,
  Siblings,
  SignUpButton,
  StudentEditor,
  StudentFiles,
  useCustomDetails,
} from '@features/students';
import {
  StudentAttendance,
  StudentCalendar,
  StudentComments,
  Suspensions,
} from '@features/teaching';
import { FamilyAccount, StudentCharges } from '@features/money';
import {
  Departures,
  DoorNoteButton,
  StudentBookings,
  StudentClasses,
  StudentHistory,
  useHasHistory,
} from '@features/desk';
import { StudyLink } from '@features/study';
import { StudentGrades } from '@features/exams';
import { FamilyLinks, FeedbackList, PictureButtons } from '@features/family';
import { Binding } from '@features/notices';
import { CareButtons } from '@features/overview';

export default function StudentDetail(): ReactNode {
  const id = useSearchParams()[0].get('id') ?? '';
  const [isEditing, setIsEditing] = useState(false);
  const canSeeCalendar = useCan('student:kebiao');
  const canSeeBookings = useCan(bookings.list.access);
  const canSeeAttendance = useCan('student:kaoqin');
  const canSeeComments = useCan('student:pingjia');
  const canSeeFeedback = useCan('feedback:list');
  const canSeeFees = useCan('student:charge');
  const canSeeGrades = useCan('student:grade');
  const canSeeFiles = useCan('student:file');
  const hasHistory = useHasHistory(id);

  return (
    <Loaded reading={useRead(students.get, { id })}>
      {(student) => (
        <>
          <DetailPage
            title={student.name}
            marks={
              <>
                <Hint>学号 {student.no}</Hint>
                <ArchiveTag {...student} />
              </>
            }
            backTo={paths.studentList}
            actions={
              student.anonymiseTime ? (
                <Hint>个人信息已于 {student.anonymiseTime} 抹去，只保留收费和考勤记录</Hint>
              ) : (
                <>
                  <CareButtons student={student} />
                  <DoorNoteButton studentId={id} name={student.name} />
                  <ActionButton access={students.edit.access} onClick={() => setIsEditing(true)}>
                    编辑
                  </ActionButton>
                  {!student.archiveTime && (
                    <SignUpButton type="primary" preset={{ studentId: id }} />
                  )}
                </>
              )
            }
            tabs={[
              { label: '详细信息', children: <Details {...student} /> },
              !student.anonymiseTime && {
                label: '家庭',
                children: (
                  <>
                    <Family student={student} />
                    {canSeeFees && <FamilyAccount studentId={id} />}
                  </>
                ),
              },
              {
                label: '已报班级',
                children: <StudentClasses studentId={id} studentName={student.name} />,
              },
              canSeeBookings && { label: '约课', children: <StudentBookings student={student} /> },
              canSeeCalendar && { label: '课表', children: <StudentCalendar studentId={id} /> },
              canSeeAttendance && { label: '考勤', children: <StudentAttendance studentId={id} /> },
              canSeeFees && { label: '费用', children: <StudentCharges studentId={id} /> },
              canSeeGrades && { label: '考试成绩', children: <StudentGrades studentId={id} /> },
              canSeeComments &&
                !student.anonymiseTime && {
                  label: '教师评价',
                  children: <StudentComments studentId={id} />,
                },
              canSeeFeedback &&
                !student.anonymiseTime && {
                  label: '课后反馈',
                  children: <FeedbackList studentId={id} />,
                },
              canSeeFiles &&
                !student.anonymiseTime && {
                  label: '附件',
                  children: <StudentFiles studentId={id} />,
                },
              { label: '停课记录', children: <Suspensions studentId={id} /> },
              { label: '离班记录', children: <Departures studentId={id} /> },
              hasHistory && { label: '迁入前记录', children: <StudentHistory studentId={id} /> },
            ]}
          />
          {isEditing && <StudentEditor row={student} onClose={() => setIsEditing(false)} />}
        </>
      )}
    </Loaded>
  );
}

function Details(student: Student): ReactNode {
  const { consentGuardian, consentTime } = student;
  const canLink = useCan('student:link');
  const canLinkFamily = useCan('student:familyLink');
  const canPicture = useCan(['student:charge', 'student:kebiao']);
  const customDetails = useCustomDetails('student', student);
  const phoneAt = (field: 'phone' | 'fatherPhone' | 'motherPhone'): ReactNode => (
    <FamilyPhone studentId={student.id} field={field} phone={student[field]} />
  );
  return (
    <DetailList
      details={[
        ['姓名', student.name],
        ['联系电话', phoneAt('phone')],
        ['性别', student.sexName],
        ['校区', student.schoolName],
        ['就读学校', student.department],
        ['年级', <Grade key="grade" {...student} />],
        ['父亲姓名', student.fatherName],
        ['父亲电话', phoneAt('fatherPhone')],
        ['生日', student.birthday],
        ['母亲姓名', student.motherName],
        ['母亲电话', phoneAt('motherPhone')],
        ['建档时间', student.createTime],
        ['兄弟姐妹', <Siblings key="siblings" studentId={student.id} />, 'filled'],
        [
          '监护人同意',
          consentGuardian ? `${consentGuardian}，${consentTime}` : <Consent {...student} />,
          'filled',
        ],
        !student.anonymiseTime && [
          '家长微信',
          <Binding key="wechat" student={student} />,
          'filled',
        ],
        canLinkFamily &&
          !student.anonymiseTime && [
            '家长链接',
            <FamilyLinks key="family" student={student} />,
            'filled',
          ],
        canLink &&
          !student.anonymiseTime && [
            '学习链接',
            <StudyLink key="link" student={student} />,
            'filled',
          ],
        canPicture &&
          !student.anonymiseTime && [
            '发给家长',
            <PictureButtons key="pictures" studentId={student.id} />,
            'filled',
          ],
        ['家庭住址', student.address, 'filled'],
        ['备注', student.remark, 'filled'],
        ...customDetails,
      ]}
    />
  );
}
