import { CommentOutlined } from '@ant-design/icons';
import { Alert, Button, Card, Empty, Radio, Tag, Typography } from 'antd';
import { useState, type ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { comments } from '@shared/contract/comments';
import { rollCalls, type Roll, type RollEntry } from '@shared/contract/roll-calls';
import { markLabels, marksFor, tallyOf, type Mark } from '@shared/rules/lesson-use';
import { spanOf } from '@shared/rules/lesson-time';
import { useTabTitle, useUnsaved } from '../../app/tabs/own-tab';
import { ActionButton } from '../../kit/ActionButton';
import { useCommand } from '../../kit/api/use-command';
import { useRead } from '../../kit/api/use-read';
import { feedback } from '../../kit/feedback';
import { Loaded } from '../../kit/states';
import { useCan } from '../../kit/use-can';
import { CommentsDialog } from '../comments/CommentsDialog';
import { RollTrials } from '../leads/RollTrials';
import { StudentLink } from '../students/parts';
import { lessonNameOf, whenOf } from './parts';
import './roll-call.css';

export default function RollCall(): ReactNode {
  const id = useSearchParams()[0].get('id') ?? '';
  return (
    <Loaded reading={useRead(rollCalls.get, { id })}>{(roll) => <RollSheet roll={roll} />}</Loaded>
  );
}

/** Only the marks that were touched, so that a colleague's changes show through. */
interface Draft {
  version: number;
  marks: Record<string, Mark>;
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
  const [draft, setDraft] = useState<Draft>();
  const [saved, setSaved] = useState<Draft>();
  const [conflict, setConflict] = useState<string>();
  const [commented, setCommented] = useState<RollEntry>();

  // What was just saved stays on show until the server's copy catches up.
  const shown = draft ?? (saved && saved.version > roll.version ? saved : undefined);
  const { version, marks } = shown ?? { version: roll.version, marks: {} };
  const entries = roll.entries.map((entry) => ({
    ...entry,
    mark: marks[entry.studentId] ?? entry.mark,
  }));
  const isEdited =
    Boolean(draft) && entries.some(({ mark }, at) => mark !== roll.entries[at]?.mark);
  const needsSaving = isEdited || version === 0 || entries.some(({ isSaved }) => !isSaved);
  useTabTitle(`第${lesson.number}课点名 ${lesson.clazzName}`);
  useUnsaved(isEdited);

  // A roll that is withdrawn later must not show what was saved here.
  if (saved && roll.version >= saved.version) setSaved(undefined);

  async function save(): Promise<void> {
    if (version === 0 && !(await confirmIfEarly(lesson))) return;
    const answer = await send({
      id: lesson.id,
      version,
      marks: entries.map(({ studentId, mark }) => ({ studentId, mark })),
    });
    if (!answer.failure) {
      setSaved({ version: answer.result.version, marks });
      // A mark tapped while the answer was on its way is still to be saved.
      setDraft((latest) =>
        latest && latest !== draft ? { ...latest, ...answer.result } : undefined,
      );
      return setConflict(undefined);
    }
    const { currentVersion, message } = answer.failure;
    if (currentVersion === undefined) return;
    setDraft((latest) => latest && { ...latest, version: currentVersion });
    setConflict(`${message}。下面已是最新的点名，加上您改动的几位；核对后请再保存一次。`);
  }

  return (
    <Card size="small" className="roll-call">
      <div className="stack">
        <div>
          <Typography.Title level={4} style={{ margin: 0 }}>
            {lesson.clazzName} · {lessonNameOf(lesson.number, lesson.lessonTitle)}
          </Typography.Title>
          <Typography.Text type="secondary">
            {[whenOf(lesson), lesson.classroomName, lesson.teacherName].filter(Boolean).join(' · ')}
          </Typography.Text>{' '}
          {lesson.rollCallTime && (
            <Tag color="success">已点名 {lesson.rollCallTime.slice(5, 16)}</Tag>
          )}
        </div>
        {whyLocked && <Alert showIcon type="info" title={whyLocked} />}
        {conflict && <Alert showIcon type="warning" title={conflict} />}
        {entries.length === 0 && (
          <Empty description="这节课开始时，班里还没有学员。照常保存，就不再算漏点名" />
        )}
        <ul className="roll-entries">
          {entries.map((entry) => (
            <Entry
              key={entry.studentId}
              entry={entry}
              isLocked={Boolean(whyLocked)}
              onMark={(mark) => setDraft({ version, marks: { ...marks, [entry.studentId]: mark } })}
              onComment={() => setCommented(entry)}
            />
          ))}
        </ul>
        <RollTrials lesson={lesson} />
      </div>
      <div className="roll-footer">
        <output>{tallyOf(entries)}</output>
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
  entry: RollEntry;
  isLocked: boolean;
  onMark: (mark: Mark) => void;
  onComment: () => void;
}

function Entry({ entry, isLocked, onMark, onComment }: EntryProps): ReactNode {
  const { studentId, studentName, studentNo, isGuest, mark, reason } = entry;
  const canComment = useCan(comments.add.access);
  const note = isGuest ? '来补课' : (mark === 'leave' && reason) || studentNo;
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
        onChange={({ target }) => onMark(target.value as Mark)}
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
    </li>
  );
}
