import type { ReactNode } from 'react';
import { hrefOf, type Place } from './address';
import type { Failure } from './calls';
import type { Reading } from './use-calls';

export function Screen(props: {
  title: string;
  back: Place;
  /** Stays in view beside the title. */
  aside?: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <>
      <header className="bar">
        <a className="back" href={hrefOf(...props.back)} aria-label="返回" />
        <h1>{props.title}</h1>
        {props.aside}
      </header>
      <main>{props.children}</main>
    </>
  );
}

export function Empty({ children }: { children: ReactNode }): ReactNode {
  return <p className="empty">{children}</p>;
}

export function Complaint({ failure }: { failure?: Pick<Failure, 'message'> }): ReactNode {
  return (
    failure && (
      <p className="complaint" role="alert">
        {failure.message}
      </p>
    )
  );
}

export function Loaded<Value>(props: {
  reading: Reading<Value>;
  /** Offers the way home beside a failure. */
  isWholeScreen?: boolean;
  children: (data: Value) => ReactNode;
}): ReactNode {
  const { data, failure, reload } = props.reading;
  if (data !== undefined) return props.children(data);
  if (!failure) return <p className="empty loading">正在加载…</p>;
  return (
    <div className="empty">
      <p role="alert">{failure.message}</p>
      {failure.isPassing && <button onClick={() => void reload()}>重试</button>}
      {props.isWholeScreen && (
        <a className="button quiet" href={hrefOf()}>
          回到首页
        </a>
      )}
    </div>
  );
}
