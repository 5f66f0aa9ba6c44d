import { Descriptions } from 'antd';
import type { ReactNode } from 'react';
import { travels } from '@shared/planning';
import { useSession } from '@base/login/session';
import { useRead } from '@kit/api';
import { Dialog, DialogButton, NumberInput } from '@kit/controls';
import { Note } from '@kit/display';
import { Field, SettingsDialog } from '@kit/form';

/** Head office sets the times. A campus is told them, since they explain some of what is left out. */
export function TravelButton({ schoolId }: { schoolId: string }): ReactNode {
  const { isHeadOffice, campuses } = useSession();
  const { current: ways = [] } = useRead(travels.list, { schoolId });
  if (ways.length === 0) return null;
  const name = campuses.find(({ id }) => id === schoolId)?.departName ?? '';
  const title = `从${name}到其他校区的路程`;
  const note = '教师或学员同一天在两个校区有课时，中间至少留出这么久。来回相同，由总部设置。';

  const dialog = isHeadOffice ? (
    <SettingsDialog
      title={title}
      width={520}
      endpoint={travels.save}
      stored={{ ways }}
      toInput={(values) => ({ schoolId, ...values })}
    >
      <Note title={note} />
      {ways.map((way, at) => (
        <Field
          key={way.id}
          name={['ways', at, 'minutes']}
          label={way.name}
          required
          as={NumberInput}
          suffix="分钟"
        />
      ))}
    </SettingsDialog>
  ) : (
    <Dialog width={520} title={title}>
      <Note title={note} />
      <Descriptions
        column={1}
        items={ways.map((way) => ({ label: way.name, children: `${way.minutes} 分钟` }))}
      />
    </Dialog>
  );
  return <DialogButton dialog={dialog}>校区间路程</DialogButton>;
}
