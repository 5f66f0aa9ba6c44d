import type { ReactNode } from 'react';
import type { ScreenProps } from '../screens';

export function HomeScreen({ child }: ScreenProps): ReactNode {
  return (
    <header className="welcome">
      <h1>{child.name}</h1>
    </header>
  );
}
