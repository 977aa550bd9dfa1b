"""Runs a command, and prints its seconds and the peak megabytes of its largest process.

A child's peak starts at its parent's, so a benchmark that holds many papers cannot be the parent.
"""

import resource
import subprocess
import sys
import time

if __name__ == "__main__":
    start = time.perf_counter()
    status = subprocess.call(sys.argv[1:], stdout=sys.stderr)
    peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss
    print(time.perf_counter() - start, peak / (1e6 if sys.platform == "darwin" else 1e3))
    sys.exit(status)
