/** Runs `task` after the current event's handlers and default action, ahead of the page's timers. */
export function afterDefault(task: () => void): void {
  void scheduler.postTask(task, { priority: "user-blocking" });
}
