import { report } from "../../ui/notice";

export interface Task {
  /** Tasks with one key are the same task. */
  key: string;
  run(stop: AbortSignal): Promise<unknown>;
}

/** Keeps one task running: the one last wanted. One that has failed is not run again. */
export class TaskRunner {
  private current: { key: string; stop: AbortController } | null = null;

  /** `done` is called when a task has ended well, and may want the same one again. */
  constructor(private readonly done: () => void) {}

  want(task: Task | null): void {
    if (task?.key === this.current?.key) return;
    this.current?.stop.abort();
    this.current = null;
    if (!task) return;
    const stop = new AbortController();
    this.current = { key: task.key, stop };
    task.run(stop.signal).then(() => {
      if (stop.signal.aborted) return;
      this.current = null;
      this.done();
    }, report);
  }
}
