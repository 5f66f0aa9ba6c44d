/** In hertz, one after another. They differ in rhythm too, since a Saturday's lobby is loud. */
const TUNES = { welcome: [880, 1320], look: [880, 880, 880], wrong: [220] } as const;
export type Tune = keyof typeof TUNES;

const NOTE_SECONDS = 0.12;
let speaker: AudioContext | undefined;

export function play(tune: Tune): void {
  speaker ??= new AudioContext();
  const seconds = tune === 'wrong' ? 3 * NOTE_SECONDS : NOTE_SECONDS;
  for (const [at, frequency] of TUNES[tune].entries()) {
    const note = new OscillatorNode(speaker, { frequency, type: 'triangle' });
    note.connect(new GainNode(speaker, { gain: 0.3 })).connect(speaker.destination);
    const start = speaker.currentTime + at * NOTE_SECONDS * 1.3;
    note.start(start);
    note.stop(start + seconds);
  }
}
