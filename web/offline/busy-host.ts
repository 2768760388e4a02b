const TOO_MANY_REQUESTS = 429;

/** Whether an answer says nothing of what the host has, only that it cannot serve it now. */
export function isBusy({ status }: Response): boolean {
  return status >= 500 || status === TOO_MANY_REQUESTS;
}
