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
from unpack import unpack


def distilled(job: Job, layers: int, pack: Path) -> Path:
    export(job, distil(job, teach(job), layers), pack)
    return pack


def main(work: Path, pack: Path) -> None:
    job = Job.read(work)
    if job.recipe.layers is None:
        export(job, fine_tune(job)[0], pack)
    elif job.refining is None:
        distilled(job, job.recipe.layers, pack)
    else:
        # By way of its export, so that refining a new student and refining a pack are the same thing.
        student = unpack(job.student or distilled(job, job.recipe.layers, work / "student"))
        refine(job, job.refining, student)
        export(job, student, pack)


if __name__ == "__main__":
    logging.disable(logging.WARNING)
    transformers.logging.disable_progress_bar()
    try:
        main(Path(sys.argv[1]), Path(sys.argv[2]))
    except (OSError, ValueError) as error:
        sys.exit(str(error).partition("\n")[0])
