import { useState, type ReactNode } from 'react';
import { Loaded, useAddress } from '@phone';
import { useRead } from './calls';
import { EnquiryForm, timeOf, type Outcome } from './EnquiryForm';
import './enquiry.css';

function Thanks({ outcome, onNext }: { outcome: Outcome; onNext: () => void }): ReactNode {
  const { lesson, isBooked, phone } = outcome;
  return (
    <section className="card" role="status">
      <h3>已收到，谢谢！</h3>
      {lesson && isBooked && (
        <p className="praise">
          已约好试听：{lesson.courseName}，{timeOf(lesson)}。可以截图保存
        </p>
      )}
      {lesson && !isBooked && <p className="notice">这节课刚刚约不上了，老师会和您另约时间</p>}
      <p>校区的老师会拨打 {phone} 联系您。要改时间或取消，在电话里说一声就好。</p>
      <button className="quiet" onClick={onNext}>
        再为一个孩子咨询
      </button>
    </section>
  );
}

function Enquiry({ code }: { code: string }): ReactNode {
  const reading = useRead('form', { code });
  const [outcome, setOutcome] = useState<Outcome>();

  function finish(done: Outcome): void {
    setOutcome(done);
    scrollTo(0, 0);
    void reading.reload();
  }

  return (
    <Loaded reading={reading}>
      {(offer) => (
        <>
          <header className="welcome">
            <h1>{offer.organisationName}</h1>
            <p>{offer.schoolName} · 留下电话，老师会联系您</p>
          </header>
          <main>
            {outcome ? (
              <Thanks outcome={outcome} onNext={() => setOutcome(undefined)} />
            ) : (
              <EnquiryForm code={code} offer={offer} onSent={finish} />
            )}
          </main>
        </>
      )}
    </Loaded>
  );
}

export function EnquiryPage(): ReactNode {
  const { secret: code } = useAddress();
  return <Enquiry key={code} code={code} />;
}
