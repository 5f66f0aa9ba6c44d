import { Button, Flex } from 'antd';
import { useState, type ReactNode } from 'react';
import type { InputOf } from '@shared/platform';
import { renewals, type Renewal } from '@shared/desk';
import { useSession } from '@base/login/session';
import { useRead } from '@kit/api';
import { Loaded, Note } from '@kit/display';

interface ProposedProps {
  of: InputOf<typeof renewals.propose>;
  children: (renewal: Renewal) => ReactNode;
}

export function ProposedRenewal({ of, children }: ProposedProps): ReactNode {
  const { campusId: schoolId } = useSession();
  const reading = useRead(renewals.propose, { ...of, schoolId }, { uncached: true, quiet: true });
  // Only the first answer: the form was filled in from it, and a later one may count this form's own first try.
  const [first, setFirst] = useState<Renewal>();
  if (!first && reading.current) setFirst(reading.current);
  return <Loaded reading={{ ...reading, data: first }}>{children}</Loaded>;
}

interface Props {
  renewal: Renewal;
  onNextClass: (classId: string) => void;
}

/** What the form repeats, and where it departs from that. */
export function LikeLastTime({ renewal, onNextClass }: Props): ReactNode {
  const { last, differences, nextClasses } = renewal;
  if (differences.length === 0) return <Note type="success" title={`和上次一样：${last}`} />;
  const title = (
    <>
      <strong>上次：{last}</strong>
      <ul className="renewal-differences" aria-label="和上次不同的地方">
        {differences.map((difference) => (
          <li key={difference}>{difference}</li>
        ))}
      </ul>
      <Flex wrap gap={8}>
        {nextClasses.map(({ id, className }) => (
          <Button key={id} size="small" onClick={() => onNextClass(id)}>
            改报“{className}”
          </Button>
        ))}
      </Flex>
    </>
  );
  return <Note type="warning" title={title} />;
}
