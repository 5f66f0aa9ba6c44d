import { Alert, Button } from 'antd';
import type { ReactNode } from 'react';
import type { Affected, Consequence, Permission } from '@shared/platform';
import { paths } from '@base/addresses/paths';
import { Dialog } from '../../controls/Dialog';
import { RecordLink } from '../../display/values';
import './consequences.css';

/** Above any dialog that sends a command, and below the lock screen. */
const LAYER = 1500;

type Target = NonNullable<Affected['link']>['to'];

const targets: Record<Target, [pathOf: (id: string) => string, access: Permission]> = {
  student: [paths.student, 'student:list'],
  class: [paths.class, 'clazz:list'],
  schedule: [paths.classSchedule, 'clazz:schedule'],
  rollCall: [paths.rollCall, 'rollCall:any'],
  course: [paths.course, 'course:list'],
  exam: [paths.exam, 'exam:list'],
  lead: [paths.lead, 'lead:list'],
};

function Line({ text, link }: Affected): ReactNode {
  if (!link) return text;
  const [pathOf, access] = targets[link.to];
  return (
    <RecordLink to={pathOf(link.id)} access={access}>
      {text}
    </RecordLink>
  );
}

interface Props {
  consequences: Consequence[];
  onAnswer: (amendment?: object) => void;
}

/** It hides with its tab, so a link can be followed and the question answered afterwards. */
export function ConsequencesDialog({ consequences, onAnswer }: Props): ReactNode {
  const waysOut = consequences.flatMap((consequence) => consequence.waysOut ?? []);
  const isFinal = consequences.some((consequence) => consequence.isFinal);
  return (
    <Dialog title="请先确认影响" width={640} zIndex={LAYER} onClose={() => onAnswer()}>
      <div className="consequences">
        {consequences.map(({ key, title, affected, advice }) => (
          <Alert
            key={key}
            type="warning"
            showIcon
            title={title}
            description={
              <>
                {advice}
                <ul>
                  {affected.map((line, index) => (
                    <li key={index}>
                      <Line {...line} />
                    </li>
                  ))}
                </ul>
              </>
            }
          />
        ))}
      </div>
      <div className="form-actions">
        <Button data-focus-first onClick={() => onAnswer()}>
          返回
        </Button>
        <Button
          type={waysOut.length > 0 ? 'default' : 'primary'}
          danger={isFinal}
          onClick={() => onAnswer({})}
        >
          仍然继续
        </Button>
        {waysOut.map(({ label, input }) => (
          <Button key={label} type="primary" onClick={() => onAnswer(input)}>
            {label}
          </Button>
        ))}
      </div>
    </Dialog>
  );
}
