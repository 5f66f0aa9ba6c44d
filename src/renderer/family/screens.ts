import type { ComponentType } from 'react';
import type { Child, Home } from './calls';

export interface ScreenProps {
  home: Home;
  child: Child;
  /** What follows the child in the address. */
  ids: string[];
}

/** By the first step of `#secret/screen/studentId/…`. */
export const screens: Record<string, ComponentType<ScreenProps>> = {};
