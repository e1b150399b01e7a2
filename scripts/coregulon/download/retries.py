"""When a download is tried again."""

import logging

from tenacity import RetryCallState, Retrying, retry_if_exception_type

from coregulon.download.failures import PassingFailure, Stalled
from coregulon.download.partial import PartialFile

MOST_STALLS = 2
MOST_ATTEMPTS = 500  # with those that advanced
LONGEST_PAUSE = 60


def retrying(partial: PartialFile, attempts: int, backoff: float) -> Retrying:
    """An attempt that resumed the file and advanced it starts the count afresh."""
    failures: list[BaseException | None] = []

    def record(state: RetryCallState) -> None:
        failure = state.outcome.exception() if state.outcome else None
        logging.getLogger("coregulon").info("Attempt %d: %s.", state.attempt_number, failure)
        failures[:] = [] if partial.has_advanced else [*failures, failure]

    def give_up(state: RetryCallState) -> bool:
        stalls = sum(isinstance(failure, Stalled) for failure in failures)
        is_hopeless = len(failures) >= attempts or stalls >= MOST_STALLS
        return is_hopeless or state.attempt_number >= MOST_ATTEMPTS

    return Retrying(
        retry=retry_if_exception_type(PassingFailure),
        after=record,
        stop=give_up,
        wait=lambda _: min(backoff * 2 ** max(0, len(failures) - 1), LONGEST_PAUSE),
        reraise=True,
    )
