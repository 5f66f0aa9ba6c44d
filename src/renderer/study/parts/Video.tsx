import { useRef, useState, type ReactNode } from 'react';
import { Complaint, Loaded } from '@phone';
import { useRead } from '../calls';

const DEFINITIONS: Record<string, string> = { LD: '标清', FD: '流畅' };

export function Video({ lessonId }: { lessonId: string }): ReactNode {
  // Aliyun signs each address afresh, and a new one would start the video again.
  const reading = useRead('video', { lessonId }, { once: true });
  const [chosen, setChosen] = useState(0);
  const [hasFailed, setHasFailed] = useState(false);
  const seconds = useRef(0);

  async function retry(): Promise<void> {
    await reading.reload();
    setHasFailed(false);
  }

  if (hasFailed)
    return (
      <div className="card">
        <Complaint failure={{ message: '视频没能播放。请检查网络后重试；一直不行，请告诉老师' }} />
        <div className="actions">
          <button onClick={() => void retry()}>重试</button>
        </div>
      </div>
    );
  return (
    <Loaded reading={reading}>
      {(streams) => (
        <>
          <video
            controls
            playsInline
            preload="metadata"
            aria-label="课节视频"
            src={streams[chosen]?.url}
            onError={() => setHasFailed(true)}
            onLoadedMetadata={({ currentTarget }) => (currentTarget.currentTime = seconds.current)}
            onTimeUpdate={({ currentTarget: { readyState, currentTime } }) => {
              if (readyState > 0) seconds.current = currentTime;
            }}
          />
          {streams.length > 1 && (
            <div className="actions">
              {streams.map(({ definition, url }, index) => (
                <button
                  key={url}
                  className={index === chosen ? undefined : 'quiet'}
                  aria-pressed={index === chosen}
                  onClick={() => setChosen(index)}
                >
                  {DEFINITIONS[definition ?? '']}
                </button>
              ))}
            </div>
          )}
        </>
      )}
    </Loaded>
  );
}
