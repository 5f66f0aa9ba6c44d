import type { ReactNode } from 'react';
import { labels } from '@shared/platform';
import { categories, courseForms, courses, type Course } from '@shared/curriculum';
import { paths } from '@base/addresses/paths';
import { PageButton } from '@kit/controls';
import { RecordList, type Column } from '@kit/list';
import { CourseEditor } from './CourseEditor';
import { CourseLink } from './CourseLink';

const columns: Column<Course>[] = [
  { field: 'title', title: '课程名称', width: 136, sortable: true, as: CourseLink },
  { field: 'categoryName', title: '分类', width: 96 },
  { field: 'includeOnLineType', title: '授课方式', width: 110, known: labels.includeOnLineType },
  { field: 'isOneToOne', title: '班型', width: 64, known: courseForms, minor: true },
  { field: 'chargeMode', title: '收费方式', width: 84, known: labels.chargeMode },
  { field: 'lessonCount', title: '课节数', width: 80, kind: 'count', sortable: true },
  { field: 'lessonPrice', title: '课节单价', width: 100, kind: 'money', sortable: true },
  { field: 'bookPrice', title: '教材单价', width: 80, kind: 'money' },
  { field: 'bookName', title: '教材', width: 104, minor: true },
  { field: 'briefIntroduction', title: '简介', width: 92, minor: true },
];

export default function CourseList(): ReactNode {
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
        <PageButton access={categories.edit.access} to={paths.categoryList}>
          课程分类
        </PageButton>
      }
      columns={columns}
      whenEmpty="还没有课程。课程由总部新增，各校区据此开班"
      Editor={CourseEditor}
    />
  );
}
