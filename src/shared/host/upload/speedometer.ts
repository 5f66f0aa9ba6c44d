const WINDOW_MS = 10_000;

/** The speed over the last few seconds, which follows a change of network without jumping about. */
export class Speedometer {
  #readings: { atMs: number; bytes: number }[] = [];

  restart(bytes: number, atMs: number): void {
    this.#readings = [{ atMs, bytes }];
  }

  record(bytes: number, atMs: number): void {
    this.#readings.push({ atMs, bytes });
    // One older reading stays, for a link on which a part takes longer than the window.
    while ((this.#readings[1]?.atMs ?? atMs) < atMs - WINDOW_MS) this.#readings.shift();
  }

  get bytesPerSecond(): number | null {
    const [first, last] = [this.#readings[0], this.#readings.at(-1)];
    if (!first || !last || last.atMs <= first.atMs) return null;
    return ((last.bytes - first.bytes) * 1000) / (last.atMs - first.atMs);
  }
}
