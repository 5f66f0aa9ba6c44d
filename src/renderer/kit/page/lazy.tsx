import { useEffect, useState, type ComponentType, type ReactNode } from 'react';
import { Loading } from '../display/states';

/** React's `lazy` keeps its spinner up for 300 ms, however soon the code arrives. This one does not. */
export function lazy<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
): ComponentType<Props> {
  let loaded: { default: ComponentType<Props> } | undefined;

  return function Lazy(props: Props): ReactNode {
    const [module, setModule] = useState(loaded);
    useEffect(() => {
      if (module) return;
      load().then(
        (arrived) => setModule((loaded = arrived)),
        // Thrown while rendering, it reaches the error boundary.
        (error: unknown) =>
          setModule(() => {
            throw error;
          }),
      );
    }, [module]);
    return module ? <module.default {...props} /> : <Loading />;
  };
}
