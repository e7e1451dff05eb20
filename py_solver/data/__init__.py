"""The files that ship with the package. NOTICES.md gives their sources and licences."""

import os
import zlib

# The page's worker keeps the code in an archive, and points this at a folder it can write to.
FOLDER = os.environ.get("WORDTRAIL_DATA") or os.path.dirname(__file__)


class MissingDataError(FileNotFoundError):
    """A file is not here yet. The page fetches each one when it is first asked for."""

    def __init__(self, name: str) -> None:
        super().__init__(f"The data file {name} is missing from {FOLDER}.")
        self.name = name


def read(name: str) -> bytes:
    """The contents of a data file, unpacked if its name ends in `.gz`."""
    try:
        with open(os.path.join(FOLDER, name), "rb") as file:
            contents = file.read()
    except FileNotFoundError:
        raise MissingDataError(name) from None
    return zlib.decompress(contents, wbits=31) if name.endswith(".gz") else contents
