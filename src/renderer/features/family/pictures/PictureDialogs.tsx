import { Checkbox, Radio } from 'antd';
import { useState, type ReactNode } from 'react';
import { addDays, dayIn } from '@shared/platform';
import { familyPictures, type PictureHeading } from '@shared/family';
import { useRead, type Reading } from '@kit/api';
import { Dialog } from '@kit/controls';
import { Loaded } from '@kit/display';
import { Picture } from './Picture';
import { Account, Sheet, Timetable } from './sheets';

interface Props<Child> {
  title: string;
  studentId: string;
  reading: Reading<PictureHeading & { children: Child[] }>;
  choices?: ReactNode;
  children: (child: Child, today: string) => ReactNode;
}

/** A sibling is in it only when ticked, since a half-sibling's parent may be somebody else. */
function FamilyPicture<Child extends { studentId: string; name: string }>({
  title,
  studentId,
  reading,
  choices,
  children: render,
}: Props<Child>): ReactNode {
  const [ids, setIds] = useState([studentId]);
  return (
    <Dialog title={`${title}图片`} width={720}>
      <Loaded reading={reading}>
        {({ children, ...heading }) => (
          <Picture
            title={title}
            choices={
              <>
                {children.length > 1 && (
                  <Checkbox.Group
                    value={ids}
                    options={children.map(({ studentId: value, name }) => ({ value, label: name }))}
                    onChange={(ticked) => setIds(ticked.length > 0 ? ticked : ids)}
                  />
                )}
                {choices}
              </>
            }
          >
            <Sheet title={title} heading={heading}>
              {children
                .filter((child) => ids.includes(child.studentId))
                .map((child) => render(child, dayIn(heading.now)))}
            </Sheet>
          </Picture>
        )}
      </Loaded>
    </Dialog>
  );
}

export function StatementDialog({ studentId }: { studentId: string }): ReactNode {
  const reading = useRead(familyPictures.statement, { studentId }, { uncached: true });
  return (
    <FamilyPicture title="对账单" studentId={studentId} reading={reading}>
      {(account, today) => <Account key={account.studentId} account={account} today={today} />}
    </FamilyPicture>
  );
}

const spans = [
  { value: 7, label: '一周' },
  { value: 28, label: '四周' },
  { value: 0, label: '全部' },
];

export function TimetableDialog({ studentId }: { studentId: string }): ReactNode {
  const reading = useRead(familyPictures.timetable, { studentId }, { uncached: true });
  const [days, setDays] = useState(28);
  const span = spans.find(({ value }) => value === days);
  return (
    <FamilyPicture
      title={days ? `今后${span?.label}的课表` : '课表'}
      studentId={studentId}
      reading={reading}
      choices={
        <Radio.Group
          aria-label="时间范围"
          optionType="button"
          value={days}
          options={spans}
          onChange={({ target }) => setDays(Number(target.value))}
        />
      }
    >
      {(child, today) => (
        <Timetable
          key={child.studentId}
          {...child}
          lastDay={days ? addDays(today, days) : undefined}
        />
      )}
    </FamilyPicture>
  );
}
