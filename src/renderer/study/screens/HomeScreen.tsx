import { useState, type ReactNode } from 'react';
import { Complaint, Empty, hrefOf } from '@phone';
import { useSend, type Result } from '../calls';

interface Redeeming {
  onRedeemed: () => Promise<void>;
}

function RedeemForm({ onRedeemed }: Redeeming): ReactNode {
  const [code, setCode] = useState('');
  const [opened, setOpened] = useState<string>();
  const { run, isBusy, failure } = useSend('redeem');

  async function redeem(): Promise<void> {
    const result = await run({ code });
    setOpened(result?.title);
    if (!result) return;
    setCode('');
    await onRedeemed();
  }

  return (
    <form
      className="card"
      onSubmit={(event) => {
        event.preventDefault();
        void redeem();
      }}
    >
      <div className="row">
        <input
          aria-label="教材码"
          placeholder="输入教材上的教材码"
          autoCapitalize="characters"
          autoComplete="off"
          spellCheck={false}
          maxLength={50}
          value={code}
          onChange={({ target }) => setCode(target.value)}
        />
        <button disabled={isBusy}>兑换</button>
      </div>
      <Complaint failure={failure} />
      {opened && (
        <p className="praise" role="status">
          已兑换“{opened}”
        </p>
      )}
    </form>
  );
}

export function HomeScreen(home: Result<'home'> & Redeeming): ReactNode {
  return (
    <>
      <header className="welcome">
        <h1>{home.name}，你好！</h1>
        <p>今天也要加油呀</p>
      </header>
      <main>
        <nav className="card tallies">
          <div>
            <strong className="petals">{home.petals}</strong>花瓣
          </div>
          <a href={hrefOf('marks')}>
            <strong>{home.paperCount}</strong>成绩和评语
          </a>
          <a href={hrefOf('wrong')}>
            <strong>{home.wrongCount}</strong>错题本
          </a>
        </nav>

        <h2>我的课程</h2>
        {home.courses.length === 0 && <Empty>还没有课程。到校区报名，或在下面兑换教材码</Empty>}
        {home.courses.map(({ id, title, lessonCount, openCount, toDoCount }) => (
          <a key={id} className="card row leads" href={hrefOf('course', id)}>
            <div className="grow">
              <h3>{title}</h3>
              <small>
                {lessonCount > 0 ? `已开放 ${openCount} / ${lessonCount} 节` : '老师正在准备课节'}
              </small>
              {lessonCount > 0 && <progress value={openCount} max={lessonCount} aria-hidden />}
            </div>
            {toDoCount > 0 && <span className="tag due">{toDoCount} 项待完成</span>}
          </a>
        ))}

        <h2>兑换教材码</h2>
        <RedeemForm onRedeemed={home.onRedeemed} />
      </main>
    </>
  );
}
