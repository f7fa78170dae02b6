"""Builds a j2cs model from source code."""

import os

# Before torch loads. Its threads would otherwise spin as they wait, which on a busy machine dwarfs the work.
os.environ.setdefault("OMP_WAIT_POLICY", "passive")
