"""`python -m py_solver` is the same as `wordtrail`."""

from .cli import main

if __name__ == "__main__":
    raise SystemExit(main())
