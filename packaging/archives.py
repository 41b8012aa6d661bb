"""Packing a folder, with nothing in the archive about who packed it."""

import tarfile
import zipfile
from pathlib import Path

from project import run

NEEDS = {"advzip": "advancecomp"}


def write_zip(folder: Path, name: str) -> Path:
    """The files lie at the top, where they are seen as soon as the zip is opened."""
    archive = folder.parent / f"{name}.zip"
    with zipfile.ZipFile(
        archive, "w", zipfile.ZIP_DEFLATED, compresslevel=9, strict_timestamps=False
    ) as packed:
        for path in sorted(folder.rglob("*")):
            packed.write(path, path.relative_to(folder))
    # Still deflate, which every system opens, but 3% smaller than zlib makes it.
    run("advzip", "--recompress", "--shrink-extra", archive)
    return archive


def write_tar(folder: Path, name: str) -> Path:
    """The files lie in one folder, named like the archive."""
    archive = folder.parent / f"{name}.tar.gz"
    with tarfile.open(archive, "w:gz") as packed:
        packed.add(folder, name, filter=without_owner)
    return archive


def without_owner(entry: tarfile.TarInfo) -> tarfile.TarInfo:
    entry.uid = entry.gid = 0
    entry.uname = entry.gname = ""
    return entry
