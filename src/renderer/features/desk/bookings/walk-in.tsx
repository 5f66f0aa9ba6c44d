import type { ButtonProps } from 'antd';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { bookings, OpenLesson } from '@shared/desk';
import { paths } from '@base/addresses/paths';
import { ActionButton, SearchSelect, type ChoiceProps } from '@kit/controls';
import { INSTANT_SEARCH_MS } from '@kit/hooks';
import { whenOf } from '@features/teaching';
import { placesText } from './parts';

interface ButtonOptions extends Pick<ButtonProps, 'size'> {
  studentId?: string | undefined;
  onLeave?: () => void;
}

/** Opens 报名缴费 with a line for one lesson. */
export function WalkInButton({ studentId, size, onLeave }: ButtonOptions): ReactNode {
  const navigate = useNavigate();
  function open(): void {
    onLeave?.();
    void navigate(paths.signUp({ ...(studentId && { studentId }), buy: 'lesson' }));
  }
  return (
    <ActionButton
      access="charge:add"
      size={size}
      title="没有课时包，交一节课的钱来上课"
      onClick={open}
    >
      单次付费上课
    </ActionButton>
  );
}

interface Props extends Omit<ChoiceProps, 'value' | 'onChange'> {
  schoolId: string | undefined;
  onChosen: (lesson: OpenLesson) => void;
}

/** The campus's next lessons, today's first. */
export function OpenLessonSelect({ schoolId, onChosen, ...select }: Props): ReactNode {
  return (
    <SearchSelect
      {...select}
      placeholder="上哪一节课：班级或课程名称、拼音"
      delayMs={INSTANT_SEARCH_MS}
      popupMatchSelectWidth={560}
      whenNone="没有这样的课，请先给班级排课"
      endpoint={bookings.openLessons}
      toInput={(keyword) => ({ schoolId, keyword })}
      toChoices={(lessons) =>
        lessons.map((row) => {
          const label = `${whenOf(row)} ${row.clazzName}`;
          const detail = `${label} · ${placesText(row.freePlaces)}`;
          return { value: row.id, label, detail, row, disabled: row.freePlaces === 0 };
        })
      }
      onPick={({ row }) => row && onChosen(row)}
    />
  );
}
