import { useRef, useState, type ReactNode, type SubmitEvent } from 'react';
import { labelOf, labels, weekdayOf } from '@shared/platform';
import { dayInWords } from '@shared/study';
import { Complaint } from '@phone';
import { useSend, type Lesson, type Offer } from './calls';

export interface Outcome {
  phone: string;
  lesson: Lesson | undefined;
  isBooked: boolean;
}

export const timeOf = ({ startDate, beginTime, endTime }: Lesson): string =>
  `${dayInWords(startDate)} ${labelOf(labels.weekday, weekdayOf(startDate))} ${beginTime}–${endTime}`;

// `randomUUID` is missing from pages that come by plain HTTP.
const newRequestId = (): string => crypto.getRandomValues(new Uint32Array(4)).join('-');

interface Props {
  code: string;
  offer: Offer;
  onSent: (outcome: Outcome) => void;
}

export function EnquiryForm({ code, offer, onSent }: Props): ReactNode {
  const sending = useSend('send');
  const [course, setCourse] = useState('');
  const [lesson, setLesson] = useState<Lesson>();
  const unanswered = useRef({ content: '', requestId: '' });
  const offered = offer.lessons.filter(({ courseName }) => courseName === course);
  // A choice stays in sight though the list has lost it, and the answer will say what became of it.
  const lessons =
    !lesson || offered.some(({ id }) => id === lesson.id) ? offered : [lesson, ...offered];

  async function submit(event: SubmitEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    const typed = (field: string): string => form.get(field) as string;
    const input = {
      code,
      name: typed('name'),
      guardian: typed('guardian'),
      phone: typed('phone'),
      note: typed('note'),
      interestCourse: course,
      lessonId: lesson?.id,
      consents: form.has('consents'),
    };
    // Sent again as it was, it counts once.
    const content = JSON.stringify(input);
    if (content !== unanswered.current.content)
      unanswered.current = { content, requestId: newRequestId() };
    const answer = await sending.run({ ...input, requestId: unanswered.current.requestId });
    if (answer) onSent({ ...answer, phone: input.phone, lesson });
  }

  return (
    <form className="card enquiry" onSubmit={(event) => void submit(event)}>
      <label>
        孩子的姓名
        <input name="name" maxLength={50} autoComplete="off" />
      </label>
      <label>
        家长的姓名
        <input name="guardian" maxLength={50} autoComplete="name" />
      </label>
      <label>
        联系电话
        <input name="phone" type="tel" autoComplete="tel" />
      </label>
      {offer.courseNames.length > 0 && (
        <label>
          {offer.lessons.length > 0 ? '想了解的课程（选了可以约试听）' : '想了解的课程'}
          <select
            value={course}
            onChange={({ target }) => {
              setCourse(target.value);
              setLesson(undefined);
            }}
          >
            <option value="">还没想好</option>
            {offer.courseNames.map((name) => (
              <option key={name}>{name}</option>
            ))}
          </select>
        </label>
      )}
      {lessons.length > 0 && (
        <fieldset>
          <legend>约一节试听</legend>
          {[undefined, ...lessons].map((one) => (
            <label key={one?.id ?? ''} className="tick">
              <input
                type="radio"
                name="lesson"
                checked={one?.id === lesson?.id}
                onChange={() => setLesson(one)}
              />
              <span>
                {one ? timeOf(one) : '先不约，等老师联系'}
                <small>{one?.clazzName}</small>
              </span>
            </label>
          ))}
        </fieldset>
      )}
      {course && lessons.length === 0 && offer.lessons.length > 0 && (
        <small>这门课最近没有能直接约的试听，老师会和您商量时间</small>
      )}
      <label>
        留言（可以不填）
        <textarea name="note" rows={2} maxLength={300} placeholder="孩子几岁、什么时候方便接电话" />
      </label>
      <label className="tick">
        <input type="checkbox" name="consents" />
        <small>
          我是孩子的监护人，同意{offer.organisationName}
          保存以上信息，用来联系我、安排试听和报名。我可以随时请校区删除。
        </small>
      </label>
      <Complaint failure={sending.failure} />
      <button disabled={sending.isBusy}>{lesson ? '提交并约试听' : '提交'}</button>
    </form>
  );
}
