"""Running a speech engine's ONNX graph."""

from pathlib import Path

import onnxruntime

_CPU = Path("/proc/cpuinfo")


def open_session(path: Path, threads: int) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    options.add_session_config_entry("session.force_spinning_stop", "1")
    if not (_CPU.exists() and b"amx_int8" in _CPU.read_bytes()):
        # Older x86 overflows in 8-bit sums without it. On AMX it only triples the time.
        options.add_session_config_entry("session.x64quantprecision", "1")
    options.enable_mem_pattern = False  # it would keep a plan for every length of input
    options.enable_cpu_mem_arena = False  # it would keep 50 MiB after one long input
    options.log_severity_level = 3
    return onnxruntime.InferenceSession(path, options, ["CPUExecutionProvider"])
