const MODIFIER = navigator.userAgent.includes('Mac') ? '⌘' : 'Ctrl+';

/** A shortcut as this computer's keyboard spells it. */
export const chord = (key: string): string => MODIFIER + key;
