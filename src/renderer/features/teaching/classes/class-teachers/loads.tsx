import { Input } from 'antd';
import type { ReactNode } from 'react';
import { classTeachers, type ClassTeacherLoad } from '@shared/teaching';
import { Dialog, PeriodPicker } from '@kit/controls';
import { ListTable, useList, type List } from '@kit/list';

export function LoadTable({ list }: { list: List<ClassTeacherLoad> }): ReactNode {
  return (
    <ListTable
      list={list}
      columns={[
        { field: 'classTeacherName', title: '教务老师', width: 90 },
        { field: 'className', title: '所带班级', width: 460, wraps: true },
        { field: 'classNumber', title: '班级数', width: 70, kind: 'count' },
        { field: 'studentNumber', title: '学员数', width: 70, kind: 'count' },
      ]}
      whenEmpty="该校区还没有教务老师。请在员工资料里设置职务"
    />
  );
}

export function LoadDialog({ schoolId }: { schoolId: string }): ReactNode {
  const list = useList(classTeachers.loads, { schoolId });
  return (
    <Dialog title="带班详情" width={860}>
      <div className="toolbar">
        <Input.Search
          allowClear
          maxLength={50}
          aria-label="教务老师姓名"
          placeholder="教务老师姓名或拼音"
          style={{ width: 240 }}
          onSearch={(name) => list.setFilters({ classTeacherName: name || undefined })}
        />
        <PeriodPicker
          value={{ from: list.filters['startDate'], to: list.filters['endDate'] }}
          onChange={({ from, to }) => list.setFilters({ startDate: from, endDate: to })}
        />
      </div>
      <LoadTable list={list} />
    </Dialog>
  );
}
