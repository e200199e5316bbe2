"""Started by `kalbur train` as `train.py WORK_FOLDER PACK_FOLDER`."""

import logging
import sys
from pathlib import Path

import transformers

from distil import distil
from export import export
from job import Job
from teach import teach


def main(work: Path, pack: Path) -> None:
    job = Job.read(work)
    signals = ["claim"] if any(row.claim is not None for row in job.rows) else []
    export(job, distil(job, teach(job)), signals, pack)


if __name__ == "__main__":
    logging.disable(logging.WARNING)
    transformers.logging.disable_progress_bar()
    try:
        main(Path(sys.argv[1]), Path(sys.argv[2]))
    except (OSError, ValueError) as error:
        sys.exit(str(error).partition("\n")[0])
