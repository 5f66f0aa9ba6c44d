import type { ReactNode } from 'react';
import { schoolTerms } from '@shared/curriculum';
import { RecordList } from '@kit/list';
import { TermEditor } from './TermEditor';

export default function TermList(): ReactNode {
  return (
    <RecordList
      records={schoolTerms}
      nameOf={(row) => row.name}
      search="学期名称"
      columns={[
        { field: 'name', title: '学期', width: 200 },
        { field: 'startDate', title: '开始日期', width: 140, sortable: true },
        { field: 'endDate', title: '结束日期', width: 140 },
      ]}
      whenEmpty="还没有学期。新增后，班级和报表都可以按学期查看"
      Editor={TermEditor}
    />
  );
}
