import { Button, Form, Input } from 'antd';
import { useState, type ReactNode } from 'react';
import type { InputOf } from '@shared/platform';
import { holidayNotices, MOST_PERIODS, type HolidayNotice } from '@shared/teaching';
import { useRead } from '@kit/api';
import { DateInput } from '@kit/controls';
import { Field, Follow, FormDialog, Lines } from '@kit/form';
import { NoticePreview } from './NoticePreview';

type Typed = InputOf<typeof holidayNotices.save>;

/** Head office's buttons for the notice of one year. */
export function NoticeActions({ year }: { year: number }): ReactNode {
  const { current: notice } = useRead(holidayNotices.get, { year }, { quiet: true });
  const [dialog, setDialog] = useState<'edit' | 'withdraw'>();
  const close = (): void => setDialog(undefined);
  if (!notice) return null;
  const isUnknown = notice.source === 'statutory';

  return (
    <>
      <Button type={isUnknown ? 'primary' : 'default'} onClick={() => setDialog('edit')}>
        {isUnknown ? '录入放假通知' : '更正放假通知'}
      </Button>
      {notice.source === 'entered' && <Button onClick={() => setDialog('withdraw')}>撤回</Button>}
      {dialog === 'edit' && <NoticeDialog year={year} notice={notice} onClose={close} />}
      {dialog === 'withdraw' && (
        <FormDialog
          title={`撤回 ${year} 年的放假通知`}
          width={760}
          isFinal
          submitText="撤回"
          endpoint={holidayNotices.withdraw}
          initialValues={{ year }}
          onClose={close}
        >
          <div>
            <NoticePreview notice={{ year }} />
          </div>
        </FormDialog>
      )}
    </>
  );
}

interface Props {
  year: number;
  notice: HolidayNotice;
  onClose: () => void;
}

function NoticeDialog({ year, notice: { id, version, periods }, onClose }: Props): ReactNode {
  const lines = periods.map(({ name, startDate, endDate, workingDays }) => ({
    name,
    startDate,
    endDate,
    workingDays: workingDays.join('、'),
  }));
  const stored = { year, version, periods: lines };
  return (
    <FormDialog
      title={`${year} 年的放假通知（用于所有校区）`}
      width={980}
      endpoint={holidayNotices.save}
      initialValues={stored}
      onClose={onClose}
    >
      <Follow recordId={id} latest={stored} />
      <div className="notice-periods">
        <div className="form-grid" aria-hidden>
          <span>节日</span>
          <span>放假的第一天</span>
          <span>放假的最后一天</span>
          <span>调休上班日</span>
        </div>
        <Lines
          path={['periods']}
          title="假期"
          addText="添加"
          minimum={1}
          maximum={MOST_PERIODS}
          newLine={() => ({})}
        >
          {(at, isAdded) => (
            <>
              <Field {...at('name')}>
                <Input aria-label="节日" autoFocus={isAdded} />
              </Field>
              <Field {...at('startDate')}>
                <DateInput aria-label="放假的第一天" />
              </Field>
              <Field {...at('endDate')}>
                <DateInput aria-label="放假的最后一天" />
              </Field>
              <Field {...at('workingDays')}>
                <Input aria-label="调休上班日" placeholder="没有就留空；几天之间用顿号" />
              </Field>
            </>
          )}
        </Lines>
      </div>
      <div>
        <TypedPreview year={year} />
      </div>
    </FormDialog>
  );
}

function TypedPreview({ year }: { year: number }): ReactNode {
  const periods = Form.useWatch<Typed['periods'] | undefined>('periods', { preserve: true });
  return <NoticePreview notice={{ year, periods: periods ?? [] }} />;
}
