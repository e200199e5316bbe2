"""Started by `kalbur train` as `train.py WORK_FOLDER PACK_FOLDER`."""

import logging
import sys
from pathlib import Path

import transformers

from distil import distil
from export import export
from job import Job
from refine import refine
from teach import fine_tune, teach


def main(work: Path, pack: Path) -> None:
    job = Job.read(work)
    if job.recipe.layers is None:
        export(job, fine_tune(job)[0], pack)
        return
    teacher = teach(job)
    student = distil(job, teacher, job.recipe.layers)
    if job.refining:
        refine(job, job.refining, student, teacher)
    export(job, student, pack)


if __name__ == "__main__":
    logging.disable(logging.WARNING)
    transformers.logging.disable_progress_bar()
    try:
        main(Path(sys.argv[1]), Path(sys.argv[2]))
    except (OSError, ValueError) as error:
        sys.exit(str(error).partition("\n")[0])
