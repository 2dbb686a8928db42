"""Board games that a five-year-old plays by talking."""

import os
import sys

if sys.platform == "win32":
    import sysconfig
    from contextlib import suppress

    # The package msvc-runtime puts the Visual C++ runtime here, where a virtual environment does not look.
    with suppress(OSError):
        os.add_dll_directory(sysconfig.get_path("scripts"))
