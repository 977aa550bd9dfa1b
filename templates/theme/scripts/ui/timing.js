/** Keeping up with someone who is typing. */

/**
 * Make a function that runs a task and shows its outcome, unless a later run has begun meanwhile.
 * @template Result
 * @param {() => Promise<Result>} task
 * @param {(result: Result) => void} onResult
 * @param {(error: unknown) => void} onFailure
 */
export function latestOnly(task, onResult, onFailure) {
  let latest = 0;
  return () => {
    const mine = ++latest;
    return task().then(
      (result) => mine === latest && onResult(result),
      (error) => mine === latest && onFailure(error),
    );
  };
}

/**
 * Make a function that waits for a pause in the calls. Its `cancel` drops a waiting call.
 * @param {() => void} action
 * @param {number} pauseMs
 */
export function afterPause(action, pauseMs) {
  let timer = 0;
  const cancel = () => clearTimeout(timer);
  const call = () => {
    cancel();
    timer = setTimeout(action, pauseMs);
  };
  return Object.assign(call, { cancel });
}
