import { CommentOutlined } from '@ant-design/icons';
import { Alert, Button, Card, Empty, Radio, Tag, Typography } from 'antd';
import { useState, type ReactNode } from 'react';
import { useNavigate, useSearchParams } from 'react-router-dom';
import { comments, markLabels, marksFor, spanOf, tallyOf, type Mark } from '@shared/teaching';
import { rollCalls, type Roll, type RollEntry } from '@shared/desk';
import { paths } from '@base/addresses/paths';
import { feedback } from '@base/feedback';
import { useCommand, useRead } from '@kit/api';
import { ActionButton, PageButton, useCan } from '@kit/controls';
import { Hint, Loaded } from '@kit/display';
import { useTabTitle, useUnsaved } from '@kit/page';
import { StudentLink } from '@features/students';
import { CommentsDialog, lessonNameOf, whenOf } from '@features/teaching';
import { RollTrials } from '../leads/trials/RollTrials';
import { EntryPayment } from './EntryPayment';
import { useRollDraft, type DraftEntry, type Marking } from './use-roll-draft';
import './roll-call.css';

export default function RollCall(): ReactNode {
  const id = useSearchParams()[0].get('id') ?? '';
  return (
    <Loaded reading={useRead(rollCalls.get, { id })}>{(roll) => <RollSheet roll={roll} />}</Loaded>
  );
}

const EARLY_MS = 60 * 60_000;

async function confirmIfEarly(lesson: Roll['lesson']): Promise<boolean> {
  if (spanOf(lesson).startMs - Date.now() <= EARLY_MS) return true;
  return feedback.confirm({
    title: '还没到上课时间，确定点名吗?',
    content: `这节课 ${lesson.beginTime} 才开始，保存后就会扣课。`,
  });
}

function RollSheet({ roll }: { roll: Roll }): ReactNode {
  const { lesson, whyLocked } = roll;
  const send = useCommand(rollCalls.save);
  const [commented, setCommented] = useState<RollEntry>();
  const draft = useRollDraft(roll);
  const { entries, version, news } = draft;
  const needsSaving = draft.isEdited || version === 0 || entries.some(({ isSaved }) => !isSaved);
  const [canWrite, callsAnyRoll] = [useCan('feedback:write'), useCan('rollCall:any')];
  const navigate = useNavigate();
  useTabTitle(`第${lesson.number}课点名 ${lesson.clazzName}`);
  useUnsaved(draft.isEdited);

  async function save(): Promise<void> {
    if (version === 0 && !(await confirmIfEarly(lesson))) return;
    const isSaved = await draft.save((marks) => send({ id: lesson.id, version, ...marks }));
    // The office calls rolls for others, and has nothing to write of them.
    const isTeaching = canWrite && !callsAnyRoll && entries.length > 0;
    if (isSaved && version === 0 && isTeaching) void navigate(paths.feedback(lesson.id));
  }

  return (
    <Card size="small" className="roll-call">
      <div className="stack">
        <div>
          <Typography.Title level={4} style={{ margin: 0 }}>
            {lesson.clazzName} · {lessonNameOf(lesson.number, lesson.lessonTitle)}
          </Typography.Title>
          <Hint>
            {[whenOf(lesson), lesson.classroomName, lesson.teacherName].filter(Boolean).join(' · ')}
          </Hint>{' '}
          {lesson.rollCallTime && (
            <Tag color="success">已点名 {lesson.rollCallTime.slice(5, 16)}</Tag>
          )}
        </div>
        {whyLocked && <Alert showIcon type="info" title={whyLocked} />}
        {news.length > 0 && (
          <Alert showIcon type="warning" title={`打开之后有变动：${news.join('；')}。`} />
        )}
        {entries.length === 0 && (
          <Empty description="这节课开始时，班里还没有学员。照常保存，就不再算漏点名" />
        )}
        <ul className="roll-entries">
          {entries.map((entry) => (
            <Entry
              key={entry.studentId}
              entry={entry}
              isLocked={Boolean(whyLocked)}
              unitsPerLesson={roll.unitsPerLesson}
              onChoose={(choice) => draft.choose(entry.studentId, choice)}
              onComment={() => setCommented(entry)}
            />
          ))}
        </ul>
        <RollTrials lesson={lesson} />
      </div>
      <div className="roll-footer">
        <output>{tallyOf(entries)}</output>
        {canWrite && version > 0 && (
          <PageButton size="large" to={paths.feedback(lesson.id)}>
            课后反馈
          </PageButton>
        )}
        <ActionButton
          type="primary"
          size="large"
          disabled={Boolean(whyLocked) || !needsSaving}
          onClick={save}
        >
          {version === 0 ? '保存点名' : '保存更正'}
        </ActionButton>
      </div>
      {commented && (
        <CommentsDialog
          student={{ id: commented.studentId, name: commented.studentName }}
          onClose={() => setCommented(undefined)}
        />
      )}
    </Card>
  );
}

interface EntryProps {
  entry: DraftEntry;
  unitsPerLesson: number;
  isLocked: boolean;
  onChoose: (choice: Partial<Marking>) => void;
  onComment: () => void;
}

function Entry({ onComment, ...props }: EntryProps): ReactNode {
  const { entry, isLocked, onChoose } = props;
  const { studentId, studentName, studentNo, isGuest, isBooked, mark, reason, arriveTime } = entry;
  const canComment = useCan(comments.add.access);
  const standing = isGuest ? '来补课' : (mark === 'leave' && reason) || (isBooked && '约课');
  const arrival = arriveTime && `${arriveTime.slice(11, 16)} 已签到`;
  const note = [arrival, standing].filter(Boolean).join('，') || studentNo;
  return (
    <li data-mark={mark}>
      <div className="roll-name">
        <StudentLink id={studentId} name={studentName} />
        <small title={note}>{note}</small>
      </div>
      <Radio.Group
        aria-label={studentName}
        optionType="button"
        buttonStyle="solid"
        disabled={isLocked}
        value={mark}
        options={marksFor(isGuest).map((value) => ({ value, label: markLabels[value] }))}
        onChange={({ target }) => onChoose({ mark: target.value as Mark })}
      />
      {canComment && (
        <Button
          type="text"
          title="教师评价"
          aria-label={`评价${studentName}`}
          icon={<CommentOutlined aria-hidden />}
          onClick={onComment}
        />
      )}
      <EntryPayment {...props} />
    </li>
  );
}
