import { Checkbox } from 'antd';
import type { ReactNode } from 'react';
import { isMaskedPhone } from '@shared/platform';
import { closures, describeClosedDays, type Closure, type ClosureCall } from '@shared/planning';
import { useCommand, useRead } from '@kit/api';
import { Dialog } from '@kit/controls';
import { Note } from '@kit/display';
import { DataTable } from '@kit/list';

/** Several desks can work through it at once, since each sees the others' ticks. */
export function CallList({ closure }: { closure: Closure }): ReactNode {
  const reading = useRead(closures.calls, { id: closure.id });
  const mark = useCommand(closures.markCalled);
  const rows = reading.current ?? [];
  const left = rows.filter(({ callTime }) => !callTime).length;
  return (
    <Dialog
      title={`${closure.schoolName} ${describeClosedDays(closure)} 停课：电话名单`}
      width={960}
    >
      {rows.length > 0 && (
        <Note
          type={left > 0 ? 'warning' : 'success'}
          title={left > 0 ? `微信通知不到这些家长，还有 ${left} 个电话要打` : '都已告知'}
        />
      )}
      {rows.some(({ phones }) => phones.some(isMaskedPhone)) && (
        <Note title="您看不到完整的电话。前台打开“临时停课”，就能看到这份名单和完整的号码。" />
      )}
      <DataTable<ClosureCall>
        source={{ ...reading, rows }}
        columns={[
          {
            field: 'name',
            title: '学员',
            width: 110,
            wraps: true,
            render: ({ name, isTrial }) => (isTrial ? `${name}（试听）` : name),
          },
          {
            field: 'phones',
            title: '电话',
            width: 125,
            wraps: true,
            rigid: true,
            render: ({ phones }) => phones.join(' '),
          },
          { field: 'text', title: '要告知的话', width: 400, wraps: true },
          { field: 'whyUnsent', title: '原因', width: 180, wraps: true },
        ]}
        actions={{
          width: 90,
          render: ({ id, callTime }) => (
            <Checkbox
              checked={callTime !== null}
              onChange={({ target }) => void mark({ id, isCalled: target.checked })}
            >
              已告知
            </Checkbox>
          ),
        }}
        whenEmpty="没有要打电话的家长"
      />
    </Dialog>
  );
}
