import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { labelOf, labels } from '@shared/platform';
import { categories, courses, type Course } from '@shared/curriculum';
import { paths } from '@base/addresses/paths';
import { ActionButton } from '@kit/controls/ActionButton';
import type { Column } from '@kit/list/DataTable';
import { RecordList } from '@kit/list/RecordList';
import { CourseEditor } from './CourseEditor';
import { CourseLink } from './CourseLink';

const columns: Column<Course>[] = [
  {
    field: 'title',
    title: '课程名称',
    width: 136,
    sortable: true,
    render: (row) => <CourseLink {...row} />,
  },
  { field: 'categoryName', title: '分类', width: 96 },
  {
    field: 'includeOnLineType',
    title: '授课方式',
    width: 110,
    render: (row) => labelOf(labels.includeOnLineType, row.includeOnLineType),
  },
  {
    field: 'chargeMode',
    title: '收费方式',
    width: 84,
    render: (row) => labelOf(labels.chargeMode, row.chargeMode),
  },
  { field: 'lessonCount', title: '课节数', width: 80, kind: 'count', sortable: true },
  { field: 'lessonPrice', title: '课节单价', width: 100, kind: 'money', sortable: true },
  { field: 'bookPrice', title: '教材单价', width: 80, kind: 'money' },
  { field: 'bookName', title: '教材', width: 104, minor: true },
  { field: 'briefIntroduction', title: '简介', width: 92, minor: true },
];

export default function CourseList(): ReactNode {
  const navigate = useNavigate();
  return (
    <RecordList
      records={courses}
      nameOf={(row) => row.title}
      search="课程名称、拼音、分类"
      filters={[
        {
          kind: 'code',
          field: 'includeOnLineType',
          label: '授课方式',
          known: labels.includeOnLineType,
        },
      ]}
      buttons={
        <ActionButton
          access={categories.edit.access}
          onClick={() => void navigate(paths.categoryList)}
        >
          课程分类
        </ActionButton>
      }
      columns={columns}
      whenEmpty="还没有课程。课程由总部新增，各校区据此开班"
      Editor={CourseEditor}
    />
  );
}
