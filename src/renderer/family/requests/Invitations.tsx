import { useState, type ReactNode, type SyntheticEvent } from 'react';
import { leavingReasons, weekdaysText, type Intention, type LeavingReason } from '@shared/planning';
import { Complaint } from '@phone';
import { useRead, useSend, type Result } from '../calls';
import { dateInWords, yuan } from '../see/words';

type Invitation = Result<'invitations'>[number];

const ASKED: Record<Intention, string> = {
  willing: '要续班',
  thinking: '再想想',
  leaving: '不续了',
};
const THEN: Record<Intention, string> = {
  willing: '前台会联系您缴费，缴费后才算续班',
  thinking: '想好了可以随时改',
  leaving: '前台确认后会把名额让给别的孩子',
};

interface Props {
  studentId: string;
  today: string;
}

function Answers({
  studentId,
  classId,
  onAnswered,
}: Pick<Props, 'studentId'> & { classId: string; onAnswered: () => void }): ReactNode {
  const { run, isBusy, failure } = useSend('answerInvitation');
  const [isLeaving, setIsLeaving] = useState(false);
  const [reason, setReason] = useState<LeavingReason>();

  async function answer(intention: Intention, event?: SyntheticEvent): Promise<void> {
    event?.preventDefault();
    if ((await run({ studentId, classId, intention, reason })) !== undefined) onAnswered();
  }

  if (isLeaving)
    return (
      <form className="ask-form" onSubmit={(event) => void answer('leaving', event)}>
        <label>
          方便说说原因吗（可不选）
          <select
            value={reason ?? ''}
            onChange={({ target }) =>
              setReason((target.value || undefined) as LeavingReason | undefined)
            }
          >
            <option value="">请选择</option>
            {Object.entries(leavingReasons).map(([value, label]) => (
              <option key={value} value={value}>
                {label}
              </option>
            ))}
          </select>
        </label>
        <Complaint failure={failure} />
        <div className="row ask-actions">
          <button type="button" className="grow quiet" onClick={() => setIsLeaving(false)}>
            返回
          </button>
          <button className="grow" disabled={isBusy}>
            确定不续
          </button>
        </div>
      </form>
    );
  return (
    <>
      <Complaint failure={failure} />
      <div className="row ask-actions">
        <button className="grow" disabled={isBusy} onClick={() => void answer('willing')}>
          {ASKED.willing}
        </button>
        <button className="grow quiet" disabled={isBusy} onClick={() => void answer('thinking')}>
          {ASKED.thinking}
        </button>
        <button className="grow quiet" disabled={isBusy} onClick={() => setIsLeaving(true)}>
          {ASKED.leaving}
        </button>
      </div>
    </>
  );
}

function InvitationCard({
  invitation,
  studentId,
  today,
  reload,
}: Props & { invitation: Invitation; reload: () => Promise<void> }): ReactNode {
  const {
    classId,
    className,
    teacherName,
    weekdays,
    beginTime,
    endTime,
    lessonCount,
    lessonPrice,
    heldUntil,
    intention,
  } = invitation;
  const [isChanging, setIsChanging] = useState(false);
  const weekly =
    weekdays &&
    beginTime &&
    `${weekdaysText(weekdays.split(',').map(Number))} ${beginTime}–${endTime}`;
  const place = heldUntil
    ? `名额为孩子保留到${dateInWords(heldUntil, today)}`
    : invitation.isFull
      ? '这个班已经满了，可以请前台登记候补'
      : '没有为孩子保留名额，先报先得';
  return (
    <article className="card ask-request">
      <h3>续班邀请：{className}</h3>
      <small>
        {[`${dateInWords(invitation.startDate, today)}开课`, weekly, teacherName]
          .filter(Boolean)
          .join(' · ')}
      </small>
      <p>
        {lessonCount} 节，每节 {yuan(lessonPrice)}。{place}
      </p>
      {intention && !isChanging ? (
        <div className="row">
          <p className="grow praise" role="status">
            已答复“{ASKED[intention]}”。{THEN[intention]}
          </p>
          <button className="quiet" onClick={() => setIsChanging(true)}>
            更改
          </button>
        </div>
      ) : (
        <Answers
          studentId={studentId}
          classId={classId}
          onAnswered={() => void reload().then(() => setIsChanging(false))}
        />
      )}
    </article>
  );
}

export function Invitations(props: Props): ReactNode {
  const { data, reload } = useRead('invitations', { studentId: props.studentId });
  return data?.map((invitation) => (
    <InvitationCard {...props} key={invitation.classId} invitation={invitation} reload={reload} />
  ));
}
