"""Python runs this first. It takes two costs out of every import that follows."""

import gc
import zipimport

# Starting makes many objects and little garbage.
gc.set_threshold(50_000)


def get_filename(importer, module):
    """The original loads the module's code, and throws it away, just to learn the file's name."""
    stem, files = zipimport._get_module_path(importer, module), importer._get_files()
    for suffix, *_ in zipimport._zip_searchorder:
        if stem + suffix in files:
            return f"{importer.archive}/{stem}{suffix}"
    raise zipimport.ZipImportError(f"can't find module {module!r}", name=module)


zipimport.zipimporter.get_filename = get_filename
