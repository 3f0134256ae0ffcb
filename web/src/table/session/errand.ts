import { report } from "../../ui/notice";

export interface Errand {
  /** Errands with one key are the same errand. */
  key: string;
  run(stop: AbortSignal): Promise<unknown>;
}

/** Keeps one errand running: the one last wanted. One that has failed is not run again. */
export class Runner {
  private current: { key: string; stop: AbortController } | null = null;

  /** `done` is called when an errand has ended well, and may want the same one again. */
  constructor(private readonly done: () => void) {}

  want(errand: Errand | null): void {
    if (errand?.key === this.current?.key) return;
    this.current?.stop.abort();
    this.current = null;
    if (!errand) return;
    const stop = new AbortController();
    this.current = { key: errand.key, stop };
    errand.run(stop.signal).then(() => {
      if (stop.signal.aborted) return;
      this.current = null;
      this.done();
    }, report);
  }
}
